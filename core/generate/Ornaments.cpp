#include "generate/Architecture.h"
#include "generate/Theme.h"

namespace sightline::generator {
namespace {

/// Puts a domed column on `foot`, if it would stand against the sky.
bool addTurret(Site& site, Cell foot, int height, std::vector<Block> blocks = {}) {
    for (int storey = 1; storey <= height; ++storey) {
        const Cell cell = foot + along(Axis::Y, storey);
        if (!site.isInTheOpen(cell)) {
            return false;
        }
        const bool isTop = storey == height;
        blocks.push_back({.at = cell,
                          .cuts = isTop ? domeCuts : columnCuts,
                          .material = indexOf(isTop ? Paint::Roof : Paint::Wall)});
    }
    return site.build(blocks);
}

/// On a pier of its own, against the back of a walkway.
bool addTurretBehind(Site& site, const Island& island, Dice& dice) {
    const Cell beside = dice.oneOf(island.cells);
    const Cell foot = beside - along(dice.chance(50) ? Axis::X : Axis::Z);
    std::vector<Block> pier = pillarUnder(site, foot, {});
    pier.push_back({.at = foot, .material = indexOf(Paint::Wall)});
    return site.isInTheOpen(foot) && addTurret(site, foot, dice.between(2, 3), pier);
}

} // namespace

void addTurrets(Site& site, const Blueprint& blueprint, Dice& dice) {
    for (const Island& island : blueprint.islands) {
        if (const std::optional<CellBox>& court = island.court) {
            const int height = dice.between(3, 4);
            addTurret(site, court->min, height);
            if (court->extent(Axis::X) > 2 && &island == &blueprint.islands.back()) {
                addTurret(site, {court->min.x, court->min.y, court->max.z}, 2);
                addTurret(site, {court->max.x, court->min.y, court->min.z}, 2);
            }
        } else if (dice.chance(50)) {
            for (int tries = 0; tries < 4 && !addTurretBehind(site, island, dice); ++tries) {
            }
        }
    }
}

void addPool(Site& site) {
    const std::optional<CellBox> bounds = site.architecture().blocks.bounds();
    const int surface = site.ground() - 1;
    std::vector<Block> water;
    CellBox{{bounds->min.x - 1, surface, bounds->min.z - 1}, {bounds->max.x + 1, surface, bounds->max.z + 1}}
        .forEach([&](Cell cell) { water.push_back({.at = cell, .material = indexOf(Paint::Water)}); });
    site.build(water);
}

} // namespace sightline::generator
