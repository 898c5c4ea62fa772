#include "mesh/RegionMeshes.h"

#include "mesh/MeshBuilder.h"

#include <bit>

namespace sightline {
namespace {

std::vector<CellBox> boxesRoundChanges(const BlockStore& before, const BlockStore& after) {
    // Comparing cell by cell spares a region now and then, which is not worth it when many are due anyway.
    constexpr std::size_t mostChunksCompared = 64;
    const std::vector<ChunkKey> keys = after.chunksDifferingFrom(before);
    if (keys.size() <= mostChunksCompared) {
        return after.boxesDifferingFrom(before);
    }
    std::vector<CellBox> boxes;
    for (const ChunkKey key : keys) {
        for (const BlockChunk* chunk : {before.chunk(key), after.chunk(key)}) {
            if (chunk != nullptr) {
                boxes.push_back(chunk->bounds());
            }
        }
    }
    return boxes;
}

} // namespace

RegionCurves RegionCurves::of(const BlockStore& blocks, Cell lowest) {
    RegionCurves curves;
    forEachBlockOfRegion(blocks, lowest, [&](const Block& block) {
        const bool isWedge = block.form.isWedge();
        curves.edges += isWedge ? 1 : std::popcount(block.form.cuts().bits());
        const double radius = block.form.kind() == BlockForm::Kind::Cove ? 1
                              : isWedge || block.form.isCube()           ? 0
                                                                         : 0.5;
        curves.radius = std::max(curves.radius, radius * block.size);
    });
    return curves;
}

int RegionCurves::segmentsAt(double pixelsPerCell) const {
    constexpr int mostFacets = 200'000;
    int segments = std::max(
        defaultCurveSegments,
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(curveSegmentsFor(radius * pixelsPerCell)))));
    while (segments > 1 && edges > mostFacets / (segments * segments)) {
        segments /= 2;
    }
    return segments;
}

std::set<Cell> regionsToRemesh(const BlockStore& before, const BlockStore& after) {
    std::set<Cell> regions;
    for (const CellBox& changed : boxesRoundChanges(before, after)) {
        const CellBox near = changed.grown(regionMargin);
        OffsetBox{{}, diagonal(1)}.forEach([&](Offset end) {
            regions.insert({(end.x == 0 ? near.min.x : near.max.x) & -regionSize,
                            (end.y == 0 ? near.min.y : near.max.y) & -regionSize,
                            (end.z == 0 ? near.min.z : near.max.z) & -regionSize});
        });
    }
    return regions;
}

} // namespace sightline
