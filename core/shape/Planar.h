#pragma once

#include "grid/Space.h"

#include <vector>

// Geometry in a plane across an axis.
namespace sightline {

/// Coordinates on the two axes that follow the plane's own, in the cycle x, y, z. Counter-clockwise here is
/// counter-clockwise as seen from the axis's positive end.
using Vec2 = glm::dvec2;

/// Corners in counter-clockwise order.
using ConvexPolygon = std::vector<Vec2>;

/// Points closer than this are one point: far above rounding error, and far below any real feature.
inline constexpr double samePointDistance = 1e-7;

inline Vec2 flatten(const Vec3& point, Axis across) {
    return {point[indexOf(nextAxis(across, 1))], point[indexOf(nextAxis(across, 2))]};
}

/// The reverse of `flatten`, at `height` on the axis.
inline Vec3 lift(const Vec2& point, Axis across, double height) {
    Vec3 lifted(height);
    lifted[indexOf(nextAxis(across, 1))] = point.x;
    lifted[indexOf(nextAxis(across, 2))] = point.y;
    return lifted;
}

/// How far the point lies to the left of the line through `from` and `to`; negative on its right.
inline double distanceLeftOf(const Vec2& from, const Vec2& to, const Vec2& point) {
    const Vec2 line = to - from;
    return (line.x * (point.y - from.y) - line.y * (point.x - from.x)) / glm::length(line);
}

/// What the two have in common. Polygons that only touch give nothing, or a polygon without area.
ConvexPolygon intersection(ConvexPolygon polygon, const ConvexPolygon& window);

} // namespace sightline
