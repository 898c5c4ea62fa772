#include "generate/Architecture.h"
#include "generate/Theme.h"
#include "picture/Floor.h"

namespace sightline::generator {
namespace {

constexpr Offset down = along(Axis::Y, -1);

/// Solid, or with a storey of corner columns under the court.
bool addTower(Site& site, const CellBox& court, bool hasLoggia) {
    std::vector<Block> blocks;
    const int height = court.min.y - site.ground();
    const int openStoreys = hasLoggia && court.extent(Axis::X) > 2 ? std::min(2, height - 1) : 0;
    court.forEach([&](Cell cell) {
        const bool isCorner = (cell.x == court.min.x || cell.x == court.max.x) &&
                              (cell.z == court.min.z || cell.z == court.max.z);
        for (Block block : pillarUnder(site, cell, {})) {
            const bool isOpen = cell.y - block.at.y <= openStoreys;
            block.cuts = isOpen ? columnCuts : Cuts{};
            if (!isOpen || isCorner) {
                blocks.push_back(block);
            }
        }
    });
    return site.build(blocks);
}

bool hasCell(const Island& island, Cell cell) {
    return std::ranges::count(island.cells, cell) > 0;
}

/// Whether the cell is neither an end nor a corner of its walkway.
bool isMidway(const Island& island, Cell cell) {
    return std::ranges::any_of(tileSides, [&](Side side) {
        return hasCell(island, cell + normalOf(side)) && hasCell(island, cell - normalOf(side));
    });
}

/// Whether the cell, or one within that many steps along the same walkway, rests on something.
bool isCarried(const Site& site, const Island& island, Cell cell, int reach) {
    return site.isBuilt(cell + down) ||
           (reach > 0 && std::ranges::any_of(tileSides, [&](Side side) {
                const Cell next = cell + normalOf(side);
                return hasCell(island, next) && isCarried(site, island, next, reach - 1);
            }));
}

void addPillars(Site& site, const Island& island, Cuts cuts) {
    for (const bool midway : {false, true}) {
        for (const Cell cell : island.cells) {
            if (isMidway(island, cell) == midway && !isCarried(site, island, cell, 1)) {
                site.build(pillarUnder(site, cell, cuts));
            }
        }
    }
}

/// A round bar under the cells that the mover's `at` passes, on a column at each end.
void addRail(Site& site, const Body& body, Offset shift) {
    const OffsetBox& range = body.slide->range;
    const CellBox track{body.at + shift + range.min, body.at + shift + range.max};
    const Axis axis = track.extent(Axis::X) > 1 ? Axis::X : Axis::Z;
    const Cuts round = edgesOf(Side::PosY) | edgesOf(Side::NegY);
    std::vector<Block> blocks;
    track.forEach([&](Cell cell) {
        const bool isEnd = cell == track.min || cell == track.max;
        blocks.push_back(
            {.at = cell,
             .cuts = isEnd ? Cuts{} : round - edgesOf(sideOf(axis, true)) - edgesOf(sideOf(axis, false)),
             .material = indexOf(Paint::Plinth)});
    });
    if (site.build(blocks)) {
        site.build(pillarUnder(site, track.min, columnCuts));
        site.build(pillarUnder(site, track.max, columnCuts));
    }
}

void addMount(Site& site, const Machine& machine) {
    const Body& body = machine.body();
    const Piece* piece = machine.piece();
    const Offset underside = along(Axis::Y, piece != nullptr ? piece->blocks.bounds()->min.y : 0);
    if (body.slide && body.slide->range.extent(Axis::Y) == 1) {
        addRail(site, body, underside + down);
    } else if (body.slide && piece != nullptr) {
        site.build(pillarUnder(site, body.at + underside + body.slide->range.min, columnCuts));
    } else if (piece != nullptr && piece->rotate->axis == Axis::Y) {
        site.build(pillarUnder(site, body.at + underside, columnCuts));
    } else if (piece != nullptr) {
        // A hub on the axle, behind the piece if there is room.
        for (const int end : {-1, 1}) {
            const Cell hub = body.at + along(piece->rotate->axis, end);
            std::vector<Block> blocks = pillarUnder(site, hub, columnCuts);
            blocks.push_back({.at = hub, .cuts = domeCuts, .material = indexOf(Paint::Plinth)});
            if (site.build(blocks)) {
                return;
            }
        }
    }
}

} // namespace

std::vector<Block> pillarUnder(const Site& site, Cell cell, Cuts cuts) {
    std::vector<Block> blocks;
    for (cell = cell + down; cell.y >= site.ground(); cell = cell + down) {
        const bool isPlinth = cell.y == site.ground();
        blocks.push_back({.at = cell,
                          .cuts = isPlinth ? Cuts{} : cuts,
                          .material = indexOf(isPlinth ? Paint::Plinth : Paint::Wall)});
    }
    return blocks;
}

bool addSupports(Site& site, const Blueprint& blueprint, Dice& dice) {
    for (const Island& island : blueprint.islands) {
        if (island.court) {
            addTower(site, *island.court, dice.chance(60));
        }
    }
    const Cuts cuts = dice.chance(60) ? columnCuts : Cuts{};
    for (const Island& island : blueprint.islands) {
        addPillars(site, island, cuts);
    }
    for (const Machine& machine : blueprint.machines) {
        addMount(site, machine);
    }
    return std::ranges::all_of(blueprint.islands, [&](const Island& island) {
        return std::ranges::all_of(island.cells, [&](Cell cell) { return isCarried(site, island, cell, 4); });
    });
}

} // namespace sightline::generator
