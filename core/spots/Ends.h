#pragma once

#include "grid/Space.h"
#include "spots/SpotGraph.h"

#include <optional>
#include <vector>

namespace sightline {

// Where the ends of spots lie, in the world and on screen.

/// The block that shows in the cell, if any does.
std::optional<Filling> fillingAt(const Solids& solids, Cell cell);

/// Empty where the cell is.
std::vector<SpotEnd> endsOf(const Solids& solids, Spot spot);

inline Vec3 middleOf(Spot spot, SpotEnd end) {
    return centreOf(spot.cell) +
           (toVec3(normalOf(spot.up)) * (end.isHigh ? 1.0 : -1.0) + toVec3(normalOf(end.heading))) / 2.0;
}

/// The step toward the viewer that leaves a point where it is on screen.
constexpr Offset towardViewer(Turn view) {
    return turnOfView(view).inverse()(diagonal(1));
}

/// For a reflection in the world's own planes, as picking gives it.
Viewpoint viewpointOf(Turn view, const Reflection& inWorld);

/// Where a step over a seeming join leaves one spot and arrives on the other.
struct SeamPoints {
    Vec3 exit{0.0};
    Vec3 entry{0.0};
    Mat4 across{1.0}; ///< Takes a point near the exit to the one near the entry that shows in the same place.
    double nearer = 0; ///< How much nearer the entry seems to be.
};

/// The two must be joined in that way.
SeamPoints seamBetween(const SpotGraph& graph, Spot from, Spot to);

} // namespace sightline
