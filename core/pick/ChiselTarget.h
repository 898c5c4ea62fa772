#pragma once

#include "grid/Space.h"
#include "level/Block.h"

namespace sightline {

/// The part of a block that one stroke of the chisel takes.
struct ChiselTarget {
    enum class Kind : std::uint8_t { Corner, Edge, Side };

    Kind kind = Kind::Side;
    Cuts cuts;     ///< A corner's three edges, the one edge, or a side's four.
    SideSet sides; ///< Those that meet in it: three, two or one.

    friend bool operator==(const ChiselTarget&, const ChiselTarget&) = default;
};

/// For a point on the side, in the piece's coordinates: within a quarter of the block of two of the side's
/// borders it is their corner, of one border that edge, and otherwise the side.
ChiselTarget chiselTarget(const Block& block, Side side, const Vec3& localPoint);

} // namespace sightline
