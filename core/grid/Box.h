#pragma once

#include "grid/Side.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace sightline {

/// Everything from `min` to `max`, both included.
template <typename Vector>
struct Box {
    Vector min;
    Vector max;

    static constexpr Box spanning(Vector a, Vector b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
                {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
    }

    constexpr Vector clamped(Vector point) const {
        return {std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y),
                std::clamp(point.z, min.z, max.z)};
    }

    constexpr bool contains(Vector point) const {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y &&
               point.z >= min.z && point.z <= max.z;
    }

    constexpr bool touches(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
    constexpr int extent(Axis axis) const { return max[axis] - min[axis] + 1; }

    constexpr std::int64_t volume() const {
        return std::int64_t{extent(Axis::X)} * extent(Axis::Y) * extent(Axis::Z);
    }

    constexpr Box united(const Box& other) const {
        return {spanning(min, other.min).min, spanning(max, other.max).max};
    }

    constexpr std::optional<Box> intersected(const Box& other) const {
        const Box shared{spanning(min, other.min).max, spanning(max, other.max).min};
        return shared.contains(shared.min) ? std::optional(shared) : std::nullopt;
    }

    constexpr Box grown(int margin) const { return {min - diagonal(margin), max + diagonal(margin)}; }

    /// Visits every point, ordered by x, then y, then z.
    template <typename Visitor>
    constexpr void forEach(Visitor&& visit) const {
        for (int x = min.x; x <= max.x; ++x) {
            for (int y = min.y; y <= max.y; ++y) {
                for (int z = min.z; z <= max.z; ++z) {
                    visit(Vector{x, y, z});
                }
            }
        }
    }

    friend constexpr auto operator<=>(const Box&, const Box&) = default;
};

using CellBox = Box<Cell>;
using OffsetBox = Box<Offset>;

/// Grows `bounds`, which may hold nothing yet, to take in `box`.
constexpr void include(std::optional<CellBox>& bounds, const CellBox& box) {
    bounds = bounds ? bounds->united(box) : box;
}

/// The layer of cells that lies against that side of the box.
constexpr CellBox beside(CellBox box, Side side) {
    const Axis axis = axisOf(side);
    box.min[axis] = box.max[axis] = isPositive(side) ? box.max[axis] + 1 : box.min[axis] - 1;
    return box;
}

} // namespace sightline
