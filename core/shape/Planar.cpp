#include "shape/Planar.h"

namespace sightline {
namespace {

ConvexPolygon partLeftOf(const Vec2& from, const Vec2& to, const ConvexPolygon& polygon) {
    ConvexPolygon kept;
    kept.reserve(polygon.size() + 1);
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2& corner = polygon[index];
        const Vec2& next = polygon[(index + 1) % polygon.size()];
        const double here = distanceLeftOf(from, to, corner);
        const double there = distanceLeftOf(from, to, next);
        if (here >= -samePointDistance) {
            kept.push_back(corner);
        }
        if (std::min(here, there) < -samePointDistance && std::max(here, there) > samePointDistance) {
            kept.push_back(corner + (next - corner) * (here / (here - there)));
        }
    }
    return kept;
}

} // namespace

ConvexPolygon intersection(ConvexPolygon polygon, const ConvexPolygon& window) {
    for (std::size_t index = 0; index < window.size(); ++index) {
        polygon = partLeftOf(window[index], window[(index + 1) % window.size()], polygon);
        if (polygon.size() < 3) {
            return {};
        }
    }
    return polygon;
}

} // namespace sightline
