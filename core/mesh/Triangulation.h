#pragma once

#include "mesh/FaceOutline.h"

namespace sightline {

using PointTriple = std::array<PointId, 3>;

/// Fills what the edges enclose, by the even-odd rule, with triangles that are counter-clockwise as seen from
/// the positive end of `across`. The edges lie in one plane across that axis, form closed loops and meet only
/// at their ends; loops may nest and touch.
///
/// Unlike the usual ear clippers it keeps every point on a straight stretch, which a neighbouring face needs,
/// and yet makes no triangle without area.
std::vector<PointTriple> triangulate(const std::vector<PointPair>& edges, const PointPool& points,
                                     Axis across);

} // namespace sightline
