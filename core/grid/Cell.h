#pragma once

#include "grid/Axis.h"

#include <compare>
#include <functional>

namespace sightline {

/// Three whole numbers. The tag keeps positions and differences apart.
template <typename Tag>
struct GridVector {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr int& operator[](Axis axis) { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }
    constexpr int operator[](Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }

    friend constexpr auto operator<=>(const GridVector&, const GridVector&) = default;
};

/// The unit cube from (x, y, z) to (x+1, y+1, z+1). Cells order by x, then y, then z.
using Cell = GridVector<struct CellTag>;

/// The difference of two cells.
using Offset = GridVector<struct OffsetTag>;

template <typename Tag>
constexpr GridVector<Tag> operator+(GridVector<Tag> from, Offset by) {
    return {from.x + by.x, from.y + by.y, from.z + by.z};
}

constexpr Offset operator*(Offset offset, int factor) {
    return {offset.x * factor, offset.y * factor, offset.z * factor};
}

constexpr Offset operator-(Offset offset) {
    return offset * -1;
}

template <typename Tag>
constexpr GridVector<Tag> operator-(GridVector<Tag> from, Offset by) {
    return from + -by;
}

constexpr Offset operator-(Cell to, Cell from) {
    return {to.x - from.x, to.y - from.y, to.z - from.z};
}

constexpr Offset along(Axis axis, int distance = 1) {
    Offset offset;
    offset[axis] = distance;
    return offset;
}

constexpr Offset diagonal(int distance) {
    return {distance, distance, distance};
}

} // namespace sightline

template <typename Tag>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): the standard allows this specialisation.
struct std::hash<sightline::GridVector<Tag>> {
    std::size_t operator()(const sightline::GridVector<Tag>& vector) const noexcept {
        constexpr std::size_t prime = 1'000'003;
        return (static_cast<std::size_t>(vector.x) * prime + static_cast<std::size_t>(vector.y)) * prime +
               static_cast<std::size_t>(vector.z);
    }
};
