#pragma once

#include "picture/Picture.h"

namespace sightline {

/// The tiles that the walker crosses, both ends included: one more than its steps.
using Route = std::vector<Tile>;

/// A shortest route, if there is any.
std::optional<Route> findRoute(const Picture& picture, Tile from, Tile to);

/// Whether the walker can take every step of the route.
bool canWalk(const Picture& picture, const Route& route);

/// The floor that the walker can reach, nearest first. Empty if it does not stand on floor.
std::vector<Tile> reachableFloor(const Picture& picture, Tile from);

} // namespace sightline
