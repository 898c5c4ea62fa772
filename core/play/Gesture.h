#pragma once

#include "play/LoosePlace.h"

#include <span>

namespace sightline {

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
