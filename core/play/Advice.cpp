#include "play/Advice.h"
#include "edit/BodyEdits.h"
#include "solver/Solver.h"

namespace sightline {
namespace {

OffsetBox shifted(const OffsetBox& range, Offset by) {
    return {range.min + by, range.max + by};
}

/// Makes the slider open where it stands. Its ranges are measured from there, until a change moves it.
void rebaseSlider(Level& level, BodyIndex body, const Placement& placement) {
    Body& slider = level.body(body);
    Offset away = placement.place.offset;
    OffsetBox range = placement.range;
    slider.slide->range = shifted(range, -away);
    forEachChangeTo(level, slider.handle, [&](Change& change) {
        away = change.at ? Offset{} : away;
        range = change.slide ? change.slide->range : range;
        change.slide = Slide{shifted(range, -away)};
    });
}

/// The rest of the level, opening in that state. Its ranges need not include zero, so no file may hold it.
Level restOf(Level level, const PlayState& state) {
    level.start = walkerCellAt(level, state.stage);
    level.stages.erase(level.stages.begin(), level.stages.begin() + static_cast<std::ptrdiff_t>(state.stage));
    for (BodyIndex body = 0; const Placement& placement : state.arrangement) {
        level.body(body).at = placement.origin();
        level.body(body).present = placement.present;
        if (level.rotateOf(body) != nullptr) {
            level.pieces[body].rotate->turn = placement.place.turn;
        } else if (level.body(body).slide) {
            rebaseSlider(level, body, placement);
        }
        ++body;
    }
    return level;
}

} // namespace

Advice adviceFor(const Level& level, const PlayState& state, const Budget& budget) {
    const Answer answer = solve(restOf(level, state), budget);
    if (answer.solution.empty()) {
        return {answer.verdict, std::nullopt};
    }
    const Move& first = answer.solution.front();
    return {answer.verdict,
            Move{state.stage,
                 first.body,
                 {first.to.offset + state.arrangement[first.body].place.offset, first.to.turn}}};
}

} // namespace sightline
