#pragma once

#include "grid/Cell.h"

#include <cstdlib>

namespace sightline {

/// A place in the player's picture: where the top of a cell appears.
struct Tile {
    int u = 0;
    int v = 0;

    friend constexpr auto operator<=>(const Tile&, const Tile&) = default;
};

/// The left half owns a tile's sides toward -u and +v, the right half those toward +u and -v.
enum class Half : std::uint8_t { Left, Right };

inline constexpr std::array bothHalves{Half::Left, Half::Right};

constexpr Tile tileOf(Cell cell) {
    return {cell.x - cell.y, cell.z - cell.y};
}

inline int stepsBetween(Tile a, Tile b) {
    return std::abs(a.u - b.u) + std::abs(a.v - b.v);
}

} // namespace sightline

template <>
struct std::hash<sightline::Tile> {
    std::size_t operator()(const sightline::Tile& tile) const noexcept {
        return static_cast<std::size_t>(tile.u) * 1'000'003 + static_cast<std::size_t>(tile.v);
    }
};
