#pragma once

#include "generate/Dice.h"
#include "grid/Box.h"
#include "grid/Side.h"
#include "grid/Tile.h"

#include <vector>

// Fixed floor, laid out on the picture.
namespace sightline::generator {

/// Walkways that look joined, whatever their real depths. Only a mover leads from one island to the next.
struct Island {
    std::vector<Cell> cells;
    std::optional<CellBox> court; ///< A square among the cells, where the level begins or ends.

    CellBox bounds() const;
    void add(const std::vector<Cell>& more);
    void addCourt(const CellBox& square);
};

/// A straight line of cells.
std::vector<Cell> runOf(Cell first, Side heading, int length);

/// The other axis that lies flat.
constexpr Axis acrossFrom(Axis flat) {
    return flat == Axis::X ? Axis::Z : Axis::X;
}

/// To the left or to the right.
Side turnedAside(Side heading, Dice& dice);

/// The cell that a step seems to lead to, `leap` cells along the line of sight from where it really does.
/// The tile lower on the screen gets the nearer cell, as it would be hidden otherwise.
Cell stepFrom(Cell cell, Side heading, int leap = 0);

/// The cells of a short walkway, with one corner at most, by which the walker leaves the island and steps
/// onto `end` with that heading. It may need no cells at all.
std::optional<std::vector<Cell>> walkwayTo(const Island& island, Cell end, Side heading);

/// Whether no tiles of the two islands meet, even at a corner.
bool areApart(const Island& a, const Island& b);

} // namespace sightline::generator
