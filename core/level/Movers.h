#pragma once

#include "level/Level.h"

namespace sightline {

/// The pieces and mirrors that slide or rotate, in order.
inline std::vector<BodyIndex> moversOf(const Level& level) {
    std::vector<BodyIndex> movers;
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        if (level.isMover(body)) {
            movers.push_back(body);
        }
    }
    return movers;
}

/// Whether any stage has a change for the body.
inline bool isEverChanged(const Level& level, Handle body) {
    return std::ranges::any_of(level.stages, [&](const Stage& stage) {
        return std::ranges::find(stage.then, body, &Change::subject) != stage.then.end();
    });
}

/// Whether the stage's changes do more than paint.
inline bool changesPlay(const Stage& stage) {
    return std::ranges::any_of(stage.then, [](const Change& change) {
        return change.present || change.at || change.turn || change.slide;
    });
}

} // namespace sightline
