#pragma once

#include "mesh/RegionMeshes.h"

namespace sightline {

/// Blocks of one form and size, which can be drawn as copies of one closed mesh.
struct RepeatedShape {
    BlockForm form;
    int size = 1;
    std::vector<Block> blocks;

    /// Of such a block at the origin.
    Mesh mesh(int curveSegments) const;
};

/// A region for a renderer that can draw copies. Together its parts look as its whole mesh does.
struct RegionParts {
    std::vector<RepeatedShape> repeated; ///< The forms other than cubes that it has very many of.
    Mesh rest;
    RegionCurves curves;
    std::optional<CellBox> bounds; ///< Round all of it.
};

RegionParts partsOfRegion(const BlockStore& blocks, Cell lowest, double pixelsPerCell = 1);

} // namespace sightline
