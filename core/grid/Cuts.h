#pragma once

#include "grid/Side.h"

namespace sightline {

/// One of a block's twelve edges, numbered as its bit in `cuts`.
enum class Edge : std::uint8_t {};

inline constexpr std::array allEdges{Edge{0}, Edge{1}, Edge{2}, Edge{3}, Edge{4},  Edge{5},
                                     Edge{6}, Edge{7}, Edge{8}, Edge{9}, Edge{10}, Edge{11}};

/// The edges of a block that are rounded.
using Cuts = EnumSet<Edge, std::uint16_t>;

inline constexpr Cuts columnCuts = Cuts::fromBits(240);
inline constexpr Cuts ballCuts = Cuts::fromBits(4095);

/// The axis that the edge runs along.
constexpr Axis axisOf(Edge edge) {
    return static_cast<Axis>(static_cast<int>(edge) / 4);
}

/// The two sides that meet at the edge.
constexpr std::array<Side, 2> sidesOf(Edge edge) {
    const int number = static_cast<int>(edge);
    return {sideOf(nextAxis(axisOf(edge), 1), (number & 1) != 0),
            sideOf(nextAxis(axisOf(edge), 2), (number & 2) != 0)};
}

/// The edge where two sides on different axes meet.
constexpr Edge edgeBetween(Side a, Side b) {
    const bool inOrder = nextAxis(axisOf(a)) == axisOf(b);
    const Side first = inOrder ? a : b;
    const Side second = inOrder ? b : a;
    return static_cast<Edge>(4 * indexOf(nextAxis(axisOf(second))) + (isPositive(first) ? 1 : 0) +
                             (isPositive(second) ? 2 : 0));
}

/// The four edges round a side.
constexpr Cuts edgesOf(Side side) {
    Cuts edges;
    for (const Side other : allSides) {
        if (axisOf(other) != axisOf(side)) {
            edges.set(edgeBetween(side, other));
        }
    }
    return edges;
}

/// The three edges at the corner where sides on three different axes meet.
constexpr Cuts edgesAtCorner(Side a, Side b, Side c) {
    return {edgeBetween(a, b), edgeBetween(b, c), edgeBetween(c, a)};
}

} // namespace sightline
