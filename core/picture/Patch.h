#pragma once

#include "picture/Projection.h"

namespace sightline {

/// The picture is kept in square patches of tiles, so that empty sky costs nothing.
inline constexpr int patchSide = 8;

/// A patch's position, counted in patches.
using PatchKey = Tile;

constexpr PatchKey patchOf(Tile tile) {
    return {tile.u >> 3, tile.v >> 3};
}

constexpr TileRect tilesOf(PatchKey key) {
    return {{key.u * patchSide, key.v * patchSide},
            {key.u * patchSide + patchSide - 1, key.v * patchSide + patchSide - 1}};
}

} // namespace sightline
