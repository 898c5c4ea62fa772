#pragma once

#include "picture/Picture.h"

namespace sightline {

/// Why the walker cannot use a top, or one of its sides.
struct FloorFault {
    enum class Kind : std::uint8_t {
        Hidden,      ///< By a block.
        BehindGlass, ///< Hidden by a mirror.
        OffTheGlass, ///< A reflection that the mirror's edge cuts off.
        Unseen,
        Unwalkable,
        CurvesAway,
        RoundedEdge,
    };

    Kind kind = Kind::Hidden;
    std::optional<Half> half; ///< None if it is the whole tile's, or a side's.
    /// The culprit: a piece, and a real cell of its block, or a mirror. Neither for `OffTheGlass`.
    std::optional<BodyIndex> body;
    std::optional<Cell> cell;

    friend bool operator==(const FloorFault&, const FloorFault&) = default;
};

/// For the top of a piece's real cell, seen through that reflection. None if it is floor, in half at least.
std::optional<FloorFault> whyNotFloor(const Picture& picture, BodyIndex piece, Cell cell,
                                      const Reflection& reflection);

/// For a side of a floor tile, as it appears: the rounded edge that closes it, its own or its neighbour's.
std::optional<FloorFault> whyClosed(const Picture& picture, Tile tile, Side side);

} // namespace sightline
