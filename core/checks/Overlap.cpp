#include "checks/Check.h"
#include "checks/Phrases.h"
#include "level/Movers.h"
#include "study/SharedCells.h"

namespace sightline::checks {
namespace {

void look(Inquiry& inquiry) {
    const Level& level = inquiry.level;
    if (!level.rules.collisions) {
        return;
    }
    std::set<std::pair<BodyIndex, BodyIndex>> reported;
    // Its subject is the piece that the designer is likelier to move.
    const auto report = [&](const SharedCell& shared, bool blamesFirst, const std::string& when) -> Problem& {
        const Body& subject = level.body(blamesFirst ? shared.first : shared.second);
        const Body& other = level.body(blamesFirst ? shared.second : shared.first);
        return inquiry.found.emplace_back(Problem{subject.handle,
                                                  quoted(subject) + " and " + quoted(other) +
                                                      " share the cell " + spelled(shared.cell) + when,
                                                  shared.cell, 0});
    };
    for (const SharedCell& shared : sharedCellsIn(level, openingArrangement(level), inquiry.budget)) {
        reported.emplace(shared.first, shared.second);
        report(shared, level.isMover(shared.first) && !level.isMover(shared.second), " at the opening.");
    }

    inquiry.isFinished = !inquiry.isUndecided() || std::ranges::none_of(level.stages, changesPlay);
    std::vector<Move> play;
    for (std::size_t index = 0; const Timeline::Step& step : inquiry.solution.steps) {
        const Arrangement& after = inquiry.solution.before(++index).arrangement;
        if (step.move) {
            play.push_back(*step.move);
        } else if (changesPlay(level.stages[step.before.stage])) {
            for (const SharedCell& shared : sharedCellsIn(level, after, inquiry.budget)) {
                if (reported.emplace(shared.first, shared.second).second) {
                    Problem& problem =
                        report(shared, after[shared.second] == step.before.arrangement[shared.second],
                               " after the changes of " + stageName(step.before.stage) + ".");
                    problem.stage.reset();
                    problem.play = play;
                }
            }
        }
    }
}

} // namespace

const Check overlap{"overlap", Severity::Error, look};

} // namespace sightline::checks
