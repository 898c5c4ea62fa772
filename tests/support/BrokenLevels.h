#pragma once

#include "rules/Timeline.h"
#include "solver/Solver.h"
#include "suggest/BlockTweaks.h"

namespace sightline::test {

/// The level without each block of its route in turn, wherever that makes it unsolvable.
inline std::vector<Level> brokenFrom(const Level& level) {
    std::set<Tweak> removals;
    for (const Timeline::Step& step : timelineOf(level, solve(level).solution).steps) {
        const Picture picture(level, step.before.arrangement);
        for (const Tile tile : step.route) {
            std::ranges::copy(suggest::removalsOn(picture, tile), std::inserter(removals, removals.end()));
        }
    }
    std::vector<Level> broken;
    for (const Tweak& removal : removals) {
        if (const Level one = tweaked(level, {removal}).value(); solve(one).verdict == Verdict::Unsolvable) {
            broken.push_back(one);
        }
    }
    return broken;
}

} // namespace sightline::test
