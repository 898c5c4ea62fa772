#include "rules/PlayState.h"

namespace sightline {

std::optional<Cell> walkerCellAt(const Level& level, StageIndex stage) {
    return stage == 0 ? level.start : level.stages[stage - 1].goal;
}

std::optional<Route> routeOfStage(const Picture& picture, StageIndex stage) {
    const Level& level = picture.level();
    if (stage >= level.stages.size()) {
        return std::nullopt;
    }
    const std::optional<Cell> walker = walkerCellAt(level, stage);
    return walker ? findRoute(picture, tileOf(*walker), tileOf(level.stages[stage].goal)) : std::nullopt;
}

void walkOn(Picture& picture, PlayState& state) {
    picture.show(state.arrangement);
    while (routeOfStage(picture, state.stage)) {
        applyChanges(picture.level(), state.stage++, state.arrangement);
        picture.show(state.arrangement);
    }
}

std::optional<PlayState> replay(const Level& level, std::span<const Move> moves) {
    const MoveRules rules(level);
    PlayState state{0, openingArrangement(level)};
    Picture picture(level, state.arrangement);
    walkOn(picture, state);
    for (const Move& move : moves) {
        if (move.stage != state.stage || move.body >= level.bodyCount() ||
            !rules.canReach(state.arrangement, move.body, move.to)) {
            return std::nullopt;
        }
        state.arrangement[move.body].place = move.to;
        walkOn(picture, state);
    }
    return state;
}

} // namespace sightline
