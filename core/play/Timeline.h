#pragma once

#include "play/LoosePlace.h"
#include "rules/PlayState.h"

namespace sightline {

/// A play, cut into its drags and its walks.
struct Timeline {
    struct Step {
        PlayState before;
        std::optional<Move> move; ///< None for a walk, which ends with the stage's changes.
        Route route;              ///< Of a walk.
        std::vector<Cell> cells;  ///< Where each tile of the route seems to be.
    };

    std::vector<Step> steps;
    PlayState end;

    /// `step` may be one past the last.
    const PlayState& before(std::size_t step) const { return step < steps.size() ? steps[step].before : end; }
    /// The step in which the walker crosses the stage, if it does.
    std::optional<std::size_t> walkOf(StageIndex stage) const;
};

/// The moves must be ones that can be made from the opening.
Timeline timelineOf(const Level& level, std::span<const Move> moves);

/// A mover, and the places that one drag takes it through.
struct Gesture {
    BodyIndex mover = 0;
    std::vector<Place> path;
};

/// Where a drag has got to after that share of a path from `MoveRules::pathTo`.
LoosePlace placeAlong(std::span<const Place> path, double share);

/// Where the walker's feet seem to be after that share of a walk. Across an illusion they leap along the line
/// of sight, which the player's view does not show.
Vec3 feetAlong(std::span<const Cell> cells, double share);

} // namespace sightline
