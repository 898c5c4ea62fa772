#pragma once

#include "level/Level.h"

namespace sightline {

/// What sets one state of a level apart from another. Finding it visits no block that they share.
struct LevelDiff {
    bool settings = false; ///< The level's own fields: name, background, rules and so on.
    bool materials = false;
    bool outline = false;       ///< Pieces or mirrors came, went or changed their order.
    bool stages = false;        ///< The start, or anything about a stage.
    std::vector<Handle> bodies; ///< In both states, and different in more than their blocks.
    std::vector<Handle> blocks; ///< In both states, with different blocks.

    bool empty() const {
        return !settings && !materials && !outline && !stages && bodies.empty() && blocks.empty();
    }

    static LevelDiff between(const Level& before, const Level& after);
};

} // namespace sightline
