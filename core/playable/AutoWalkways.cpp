#include "level/GameValues.h"
#include "picture/Floor.h"
#include "playable/Walkways.h"

namespace sightline::playable {

namespace {

using namespace tables;

/// When a tile is floor, and when each of its `tileSides` is open as well.
struct TileFloor {
    FormulaIndex isFloor = FormulaIndex::Never;
    std::array<FormulaIndex, tileSides.size()> isOpen{};
};

/// Calls `visit(Sight, Filling, Condition)` for each top that the half may show and that can be stood on.
void forEachTopIn(Machinery& machinery, Triangle triangle, auto&& visit) {
    AllPoses& poses = machinery.poses;
    const auto visitIfFlat = [&](const Sight& sight, const Filling& filling, std::optional<Condition> when) {
        if (when && filling.footing.contains(Side::PosY) && !filling.isSloped(Side::PosY)) {
            visit(sight, filling, *when);
        }
    };
    poses.forEachSight(Turn::None, triangle, Condition::Always, std::mem_fn(&Sight::isTop),
                       [&](const Sight& sight, Condition shows) {
                           if (!machinery.parts.partOf(sight.body)) {
                               visitIfFlat(sight, poses.fixed().fillingOf(sight.body, sight.cell), shows);
                           }
                           for (const Occupant& occupant : poses.partsIn(sight.cell)) {
                               if (occupant.piece == sight.body) {
                                   visitIfFlat(sight, occupant.filling,
                                               machinery.parts.conditions.both(shows, occupant.isThere));
                               }
                           }
                       });
}

TileFloor floorAt(Machinery& machinery, Formulas& formulas, Tile tile) {
    std::vector<FormulaIndex> halves;
    std::array<std::vector<Condition>, tileSides.size()> openings;
    for (const Half half : bothHalves) {
        std::vector<Condition> tops;
        forEachTopIn(
            machinery, {tile, half}, [&](const Sight& sight, const Filling& filling, Condition when) {
                tops.push_back(when);
                for (std::size_t index = 0; index < tileSides.size(); ++index) {
                    const Side side = tileSides[index];
                    if (ownerOf(side) == half && filling.hasFlatEnd(Side::PosY, sight.reflection(side))) {
                        openings[index].push_back(when);
                    }
                }
            });
        halves.push_back(formulas.anyOf(tops));
    }
    TileFloor floor{formulas.allOf(halves)};
    std::ranges::transform(openings, floor.isOpen.begin(), [&](const std::vector<Condition>& open) {
        return formulas.allOf({halves.front(), halves.back(), formulas.anyOf(open)});
    });
    return floor;
}

/// A fixture is on a tile while the tile's left half shows the top that it sits on.
void addFixturesTo(Walkways& ways, Machinery& machinery) {
    const std::vector<FixtureOnPiece> fixtures = gameFixturesOf(machinery.parts.level);
    if (fixtures.empty()) {
        return;
    }
    const std::multimap<Spot, Mark> marks = gameFixturesBySpot(machinery);
    for (WalkPlace& place : ways.places) {
        const auto note = [&](const Sight& sight, const Filling& /*filling*/, Condition shows) {
            for (auto [entry, end] = marks.equal_range({sight.cell}); entry != end; ++entry) {
                const auto [index, isThere] = entry->second;
                if (const std::optional<Condition> when = machinery.parts.conditions.both(shows, isThere);
                    when && fixtures[index].piece == sight.body) {
                    place.fixtures.push_back({index, *when});
                }
            }
        };
        forEachTopIn(machinery, {tileOf(place.spot.cell), Half::Left}, note);
    }
}

Path stepToward(Side side) {
    const Posture middle = postureOn(BlockForm(), {});
    return {.effort = 0.8,
            .legs = {{pointOf(middle, {}), pointOf({middle.feet + toVec3(normalOf(side)), middle.up}, {})}}};
}

} // namespace

Walkways autoWalkwaysOf(Machinery& machinery, Formulas& formulas) {
    const Level& level = machinery.parts.level;
    Walkways ways;
    std::ranges::transform(tileSides, std::back_inserter(ways.paths), stepToward);

    std::unordered_map<Tile, TileFloor> floors;
    const auto floorOf = [&](Tile tile) -> const TileFloor& {
        const auto known = floors.find(tile);
        return known != floors.end() ? known->second : floors[tile] = floorAt(machinery, formulas, tile);
    };
    std::unordered_map<Tile, NodeIndex> places;
    const auto placeOf = [&](Tile tile) {
        const auto [entry, isNew] = places.try_emplace(tile, static_cast<NodeIndex>(places.size()));
        if (isNew) {
            machinery.parts.effort.hold(3 * sizeof(WalkPlace));
            ways.places.push_back({.spot = {{tile.u, 0, tile.v}}, .stands = {{floorOf(tile).isFloor, {}}}});
        }
        return entry->second;
    };

    placeOf(tileOf(machinery.parts.first.walker.value()));
    for (NodeIndex from = 0; from < ways.places.size(); ++from) {
        const Tile tile = tileOf(ways.places[from].spot.cell);
        for (std::size_t index = 0; index < tileSides.size(); ++index) {
            const Tile beside = neighbourOf(tile, tileSides[index]);
            const auto back = static_cast<std::size_t>(
                std::ranges::find(tileSides, opposite(tileSides[index])) - tileSides.begin());
            const FormulaIndex when =
                formulas.allOf({floorOf(tile).isOpen[index], floorOf(beside).isOpen[back]});
            if (when != FormulaIndex::Never && placeOf(beside) > from) {
                ways.joins.push_back({from, placeOf(beside), when, index});
            }
        }
    }
    for (StageIndex stage = 0; stage < level.stages.size(); ++stage) {
        if (const auto goal = places.find(tileOf(level.stages[stage].goal)); goal != places.end()) {
            ways.places[goal->second].goals.push_back({stage, floorOf(goal->first).isFloor});
        }
    }
    addFixturesTo(ways, machinery);
    return ways;
}

} // namespace sightline::playable
