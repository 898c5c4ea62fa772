#pragma once

#include "picture/Picture.h"

namespace sightline {

/// The sides of a floor tile that are open, as they appear: -x is the side toward -u, +z that toward +v.
/// None if the tile is not floor.
std::optional<SideSet> openSidesAt(const Picture& picture, Tile tile);

inline bool isFloor(const Picture& picture, Tile tile) {
    return openSidesAt(picture, tile).has_value();
}

/// Every floor tile, sorted by u, then v.
std::vector<Tile> floorOf(const Picture& picture);

inline constexpr std::array tileSides{Side::NegX, Side::PosX, Side::NegZ, Side::PosZ};

constexpr Tile neighbourOf(Tile tile, Side side) {
    return {tile.u + normalOf(side).x, tile.v + normalOf(side).z};
}

/// The side by which one of two neighbours meets the other.
constexpr Side sideToward(Tile from, Tile to) {
    return from.u != to.u ? sideOf(Axis::X, to.u > from.u) : sideOf(Axis::Z, to.v > from.v);
}

constexpr Half ownerOf(Side side) {
    return side == Side::NegX || side == Side::PosZ ? Half::Left : Half::Right;
}

/// The rounded top edges of a cell whose top can be stood on, by their sides in the world. None if the
/// top cannot: it curves away, or its block is not walkable. The cell is the world's, and the block's
/// topmost.
std::optional<SideSet> closedSidesOfTop(const Block& block, const Frame& frame, Cell cell);

} // namespace sightline
