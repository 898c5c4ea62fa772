#pragma once

#include "picture/FloorMap.h"

namespace sightline {

/// A step between two tiles that look joined, though their real cells do not lie side by side.
struct IllusionLink {
    Tile tile;
    Side side = Side::PosX; ///< By which it leaves `tile`.
    Sight from;
    Sight to;
};

/// Those that lead from the tiles toward +u or +v, so that rectangles side by side share none.
std::vector<IllusionLink> illusionLinksIn(const Picture& picture, const FloorMap& floor,
                                          const TileRect& tiles);
/// Those that a route of the picture crosses, in order.
std::vector<IllusionLink> illusionLinksOn(const Picture& picture, const Route& route);

} // namespace sightline
