#include "play/Timeline.h"

namespace sightline {
namespace {

/// The index of the leg that is under way among `count` points, and how much of it is done.
std::pair<std::size_t, double> legAt(std::size_t count, double share) {
    const double legs = std::clamp(share, 0.0, 1.0) * static_cast<double>(count - 1);
    const std::size_t leg = std::min(static_cast<std::size_t>(legs), count - 2);
    return {leg, legs - static_cast<double>(leg)};
}

} // namespace

std::optional<std::size_t> Timeline::walkOf(StageIndex stage) const {
    const auto walk = std::ranges::find_if(
        steps, [&](const Step& step) { return !step.move && step.before.stage == stage; });
    return walk != steps.end() ? std::optional<std::size_t>(walk - steps.begin()) : std::nullopt;
}

Timeline timelineOf(const Level& level, std::span<const Move> moves) {
    Timeline timeline{{}, {0, openingArrangement(level)}};
    PlayState& state = timeline.end;
    Picture picture(level, state.arrangement);
    for (auto move = moves.begin();; picture.show(state.arrangement)) {
        if (std::optional<Route> route = routeOfStage(picture, state.stage)) {
            Timeline::Step& walk =
                timeline.steps.emplace_back(Timeline::Step{state, {}, std::move(*route), {}});
            for (const Tile tile : walk.route) {
                walk.cells.push_back(picture.at(tile, Half::Left).image());
            }
            applyChanges(level, state.stage++, state.arrangement);
        } else if (move != moves.end()) {
            timeline.steps.push_back({state, *move, {}, {}});
            state.arrangement[move->body].place = move->to;
            ++move;
        } else {
            return timeline;
        }
    }
}

LoosePlace placeAlong(std::span<const Place> path, double share) {
    if (path.size() == 1) {
        return LoosePlace::of(path.front());
    }
    const auto [leg, done] = legAt(path.size(), share);
    const LoosePlace from = LoosePlace::of(path[leg]);
    LoosePlace to = LoosePlace::of(path[leg + 1]);
    to.quarters = from.quarters + std::remainder(to.quarters - from.quarters, 4);
    return from.toward(to, done);
}

Vec3 feetAlong(std::span<const Cell> cells, double share) {
    const auto topOf = [](Cell cell) { return centreOf(cell) + Vec3(0, 0.5, 0); };
    if (cells.size() == 1) {
        return topOf(cells.front());
    }
    const auto [leg, done] = legAt(cells.size(), share);
    const Vec3 leap(cells[leg + 1].y - cells[leg].y);
    return glm::mix(topOf(cells[leg]), topOf(cells[leg + 1]) - leap, done) + (done < 0.5 ? Vec3(0.0) : leap);
}

} // namespace sightline
