#include "generate/Composition.h"

namespace sightline::generator {
namespace {

/// The cells of an island or of a mover.
using Part = std::vector<Cell>;

// Against a squared cell of extent on the screen.
constexpr int weightOfDepth = 8;
constexpr int weightOfCrowding = 10;

/// In half tiles.
struct ScreenPoint {
    int across = 0;
    int down = 0;
};

ScreenPoint onScreen(Cell cell) {
    const Tile tile = tileOf(cell);
    return {tile.u - tile.v, tile.u + tile.v};
}

/// A half tile is higher than wide in this count, which favours the landscape of a window.
int sprawlOf(const std::vector<Part>& parts) {
    std::optional<CellBox> bounds;
    for (const Part& part : parts) {
        for (const Cell cell : part) {
            const Cell shown{onScreen(cell).across, cell.y, onScreen(cell).down};
            include(bounds, {shown, shown});
        }
    }
    const auto squared = [&](Axis axis) { return bounds->extent(axis) * bounds->extent(axis); };
    return squared(Axis::X) + squared(Axis::Z) + weightOfDepth * squared(Axis::Y);
}

/// How many cells of one part show just in front of the other's supports, where a gap is hard to see.
int crowdingOf(const Part& upper, const Part& lower) {
    return static_cast<int>(std::ranges::count_if(lower, [&](Cell cell) {
        return std::ranges::any_of(upper, [&, below = onScreen(cell)](Cell other) {
            const ScreenPoint above = onScreen(other);
            const int drop = below.down - above.down;
            return std::abs(below.across - above.across) <= 1 && drop > 1 && drop <= 6;
        });
    }));
}

} // namespace

int untidinessOf(const Blueprint& blueprint) {
    std::vector<Part> parts(blueprint.islands.size());
    std::ranges::transform(blueprint.islands, parts.begin(), &Island::cells);
    for (const Machine& machine : blueprint.machines) {
        parts.push_back(machine.cellsAt(machine.opening()));
    }
    int crowding = 0;
    for (const Part& upper : parts) {
        for (const Part& lower : parts) {
            crowding += &upper != &lower ? crowdingOf(upper, lower) : 0;
        }
    }
    return sprawlOf(parts) + weightOfCrowding * crowding;
}

} // namespace sightline::generator
