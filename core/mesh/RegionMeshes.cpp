#include "mesh/RegionMeshes.h"

namespace sightline {

std::set<Cell> regionsToRemesh(const BlockStore& before, const BlockStore& after) {
    std::set<Cell> regions;
    for (const CellBox& changed : after.boxesDifferingFrom(before)) {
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
