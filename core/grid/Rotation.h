#pragma once

#include "grid/Cuts.h"

namespace sightline {

/// A number of right-handed quarter turns.
enum class Turn : std::uint8_t { None, Quarter, Half, ThreeQuarters };

using TurnSet = EnumSet<Turn, std::uint8_t>;

inline constexpr std::array allTurns{Turn::None, Turn::Quarter, Turn::Half, Turn::ThreeQuarters};
inline constexpr TurnSet everyTurn = TurnSet::fromBits(15);

constexpr int quartersOf(Turn turn) {
    return static_cast<int>(turn);
}

/// Any whole number of quarters, negative too.
constexpr Turn turnOf(int quarters) {
    return static_cast<Turn>(quarters & 3);
}

/// Quarter turns about an axis. Call it on whatever is to be turned.
struct Rotation {
    Axis axis = Axis::Y;
    Turn turn = Turn::None;

    constexpr Rotation inverse() const { return {axis, turnOf(-quartersOf(turn))}; }

    constexpr Offset operator()(Offset offset) const {
        for (int quarter = 0; quarter < quartersOf(turn); ++quarter) {
            const int first = offset[nextAxis(axis, 1)];
            offset[nextAxis(axis, 1)] = -offset[nextAxis(axis, 2)];
            offset[nextAxis(axis, 2)] = first;
        }
        return offset;
    }

    constexpr Side operator()(Side side) const {
        const Offset normal = (*this)(normalOf(side));
        const Axis turned = normal.x != 0 ? Axis::X : normal.y != 0 ? Axis::Y : Axis::Z;
        return sideOf(turned, normal[turned] > 0);
    }

    constexpr Edge operator()(Edge edge) const {
        const auto [first, second] = sidesOf(edge);
        return edgeBetween((*this)(first), (*this)(second));
    }

    constexpr Cuts operator()(Cuts cuts) const { return cuts.mapped(allEdges, *this); }
    constexpr SideSet operator()(SideSet sides) const { return sides.mapped(allSides, *this); }

    friend constexpr bool operator==(const Rotation&, const Rotation&) = default;
};

} // namespace sightline
