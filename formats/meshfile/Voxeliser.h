#pragma once

#include "ReadOptions.h"
#include "grid/Cell.h"
#include "level/Color.h"
#include "meshfile/Triangles.h"

namespace sightline {

struct ColoredCell {
    Cell cell;
    Color color;
};

/// The cells of a mesh that is scaled to the wanted height, with its lowest corner at zero. A flat mesh gets
/// that length on its longest side. Throws `FormatError` and `Cancelled`.
std::vector<ColoredCell> voxelise(const std::vector<ColoredTriangle>& triangles, const Voxelising& how,
                                  const Progress& progress);

} // namespace sightline
