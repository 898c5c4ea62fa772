#pragma once

#include "level/BlockStore.h"
#include "mesh/Mesher.h"

#include <set>

namespace sightline {

// The viewport keeps a mesh for each region: an aligned cube of cells, named by its lowest one.

/// Big enough for few draw calls, small enough to remesh within a frame.
inline constexpr int regionSize = 32;
/// A region's mesh depends on the cells this near to it, and reaches no further.
inline constexpr int regionMargin = 4;

constexpr CellBox boxOfRegion(Cell lowest) {
    return {lowest, lowest + diagonal(regionSize - 1)};
}

/// Those whose lowest cell lies in it.
template <typename Visitor>
void forEachBlockOfRegion(const BlockStore& blocks, Cell lowest, Visitor&& visit) {
    blocks.forEachChunkIn({chunkOf(lowest), chunkOf(boxOfRegion(lowest).max)},
                          [&](ChunkKey key, const BlockChunk& chunk) { chunk.forEachBlock(key, visit); });
}

/// What decides how many segments a region's curves get.
struct RegionCurves {
    int edges = 0;
    double radius = 0; ///< Of the widest.

    static RegionCurves of(const BlockStore& blocks, Cell lowest);

    /// Enough to look smooth at that scale, but fewer where there are very many, so that the mesh stays
    /// small.
    int segmentsAt(double pixelsPerCell) const;
};

/// The regions whose mesh may differ between the two.
std::set<Cell> regionsToRemesh(const BlockStore& before, const BlockStore& after);

} // namespace sightline
