#include "generate/Walkways.h"

#include "picture/Floor.h"
#include "picture/Route.h"

namespace sightline::generator {
namespace {

constexpr int longestWalkway = 6;

/// Both ends included.
Route tilesBetween(Tile from, Tile to, Axis firstAlong) {
    Route tiles{from};
    while (from != to) {
        const bool alongU = from.v == to.v || (from.u != to.u && firstAlong == Axis::X);
        from = neighbourOf(from, alongU ? sideOf(Axis::X, to.u > from.u) : sideOf(Axis::Z, to.v > from.v));
        tiles.push_back(from);
    }
    return tiles;
}

/// Whether it touches the island only where it sets off.
bool leadsAway(const Island& island, const Route& tiles) {
    for (std::size_t index = 1; index < tiles.size(); ++index) {
        const auto isNear = [&](Cell cell) { return stepsBetween(tileOf(cell), tiles[index]) <= 1; };
        if (std::ranges::count_if(island.cells, isNear) > (index == 1 ? 1 : 0)) {
            return false;
        }
    }
    return true;
}

/// Cells for the tiles between the ends. Where those differ in height, it leaps at the last step that can.
std::optional<std::vector<Cell>> cellsUnder(const Route& tiles, int firstHeight, int lastHeight) {
    std::vector<Cell> cells;
    int height = lastHeight;
    for (std::size_t index = tiles.size() - 1; index > 0; --index) {
        if (isPositive(sideToward(tiles[index - 1], tiles[index])) == (lastHeight > firstHeight)) {
            height = firstHeight;
        }
        if (index > 1) {
            cells.push_back(Cell{tiles[index - 1].u, 0, tiles[index - 1].v} + diagonal(height));
        }
    }
    return height == firstHeight ? std::optional(cells) : std::nullopt;
}

} // namespace

CellBox Island::bounds() const {
    std::optional<CellBox> all;
    for (const Cell cell : cells) {
        include(all, {cell, cell});
    }
    return all.value();
}

void Island::add(const std::vector<Cell>& more) {
    cells.insert(cells.end(), more.begin(), more.end());
}

void Island::addCourt(const CellBox& square) {
    court = square;
    square.forEach([&](Cell cell) { cells.push_back(cell); });
}

std::vector<Cell> runOf(Cell first, Side heading, int length) {
    std::vector<Cell> cells;
    for (Cell cell = first; std::ssize(cells) < length; cell = cell + normalOf(heading)) {
        cells.push_back(cell);
    }
    return cells;
}

Side turnedAside(Side heading, Dice& dice) {
    return sideOf(acrossFrom(axisOf(heading)), dice.chance(50));
}

Cell stepFrom(Cell cell, Side heading, int leap) {
    return cell + normalOf(heading) + diagonal(isPositive(heading) ? leap : -leap);
}

std::optional<std::vector<Cell>> walkwayTo(const Island& island, Cell end, Side heading) {
    const Tile dock = neighbourOf(tileOf(end), opposite(heading));
    std::optional<std::vector<Cell>> shortest;
    for (const Cell source : island.cells) {
        if (stepsBetween(tileOf(source), dock) > longestWalkway) {
            continue;
        }
        for (const Axis firstAlong : {Axis::X, Axis::Z}) {
            Route tiles = tilesBetween(tileOf(source), dock, firstAlong);
            if (std::ranges::count(tiles, tileOf(end)) > 0 || !leadsAway(island, tiles)) {
                continue;
            }
            tiles.push_back(tileOf(end));
            auto cells = cellsUnder(tiles, source.y, end.y);
            if (cells && (!shortest || cells->size() < shortest->size())) {
                shortest = std::move(cells);
            }
        }
    }
    return shortest;
}

bool areApart(const Island& a, const Island& b) {
    return std::ranges::none_of(a.cells, [&](Cell one) {
        return std::ranges::any_of(b.cells, [&, tile = tileOf(one)](Cell other) {
            return std::abs(tile.u - tileOf(other).u) <= 1 && std::abs(tile.v - tileOf(other).v) <= 1;
        });
    });
}

} // namespace sightline::generator
