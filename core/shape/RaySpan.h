#pragma once

#include "grid/Space.h"
#include "level/Block.h"

#include <limits>

namespace sightline {

/// A stretch of a ray's line, as distances from its origin, which are negative behind it.
struct RaySpan {
    double enter = -std::numeric_limits<double>::infinity();
    double exit = std::numeric_limits<double>::infinity();

    bool empty() const { return enter > exit; }

    RaySpan intersected(const RaySpan& other) const {
        return {std::max(enter, other.enter), std::min(exit, other.exit)};
    }
};

/// Where the ray's line runs through the cells.
RaySpan spanWithin(const Ray& ray, const CellBox& cells);

/// Where the line of a ray in the piece's coordinates runs through the block's true shape, which is convex.
RaySpan spanWithin(const Ray& ray, const Block& block);

} // namespace sightline
