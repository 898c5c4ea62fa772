#pragma once

#include "grid/Box.h"
#include "grid/Side.h"

#include <optional>

namespace sightline {

/// What one or two bounces do to space. It is its own inverse: it takes a cell to its image, and back.
struct Reflection {
    std::optional<int> planeX;
    std::optional<int> planeZ;

    constexpr std::optional<int> planeOn(Axis axis) const {
        return axis == Axis::X ? planeX : axis == Axis::Z ? planeZ : std::nullopt;
    }

    constexpr Reflection with(Axis axis, int plane) const {
        return axis == Axis::X ? Reflection{plane, planeZ} : Reflection{planeX, plane};
    }

    constexpr Cell operator()(Cell cell) const {
        return {planeX ? 2 * *planeX - 1 - cell.x : cell.x, cell.y,
                planeZ ? 2 * *planeZ - 1 - cell.z : cell.z};
    }

    constexpr CellBox operator()(const CellBox& box) const {
        return CellBox::spanning((*this)(box.min), (*this)(box.max));
    }

    constexpr Side operator()(Side side) const { return planeOn(axisOf(side)) ? opposite(side) : side; }

    friend constexpr bool operator==(const Reflection&, const Reflection&) = default;
};

} // namespace sightline
