#pragma once

#include "mesh/PointPool.h"

namespace sightline {

/// A straight edge, without direction.
using PointPair = std::pair<PointId, PointId>;

/// The border of a flat region that is put together from polygons. An edge that is given twice is no border,
/// so polygons side by side merge, and one inside another cuts a hole.
class FaceOutline {
public:
    void toggle(PointId from, PointId to);

    /// Cancels the edges that overlap, in whole or in part. Call it once the pool holds every point.
    void settle(const PointPool& points);

    /// Marks the points at which a settled outline does anything but run straight on.
    void markCorners(const PointPool& points, std::vector<bool>& isCorner) const;

    /// A settled outline as edges from corner to corner. The corners include its own.
    std::vector<PointPair> edgesBetween(const std::vector<bool>& isCorner) const;

private:
    void cancelPairs();

    /// Once settled: sorted, with each edge listed from both of its ends.
    std::vector<PointPair> edges_;
};

} // namespace sightline
