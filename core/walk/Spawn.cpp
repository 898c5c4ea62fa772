#include "walk/Spawn.h"
#include "edit/BlockEdits.h"
#include "level/WalkSettings.h"
#include "picture/Floor.h"
#include "walk/Terrain.h"

namespace sightline {
namespace {

Cell realCellOf(const Picture& picture, Cell marker) {
    if (pieceAt(picture.level(), picture.arrangement(), marker)) {
        return marker;
    }
    const Sight sight = picture.at(tileOf(marker), Half::Left);
    return sight.isTop() ? sight.cell : marker;
}

Vec3 feetOn(const Level& level, Cell cell) {
    return (centreOf(cell) + skyward / 2.0) * level.cellSize;
}

Cell topWithRoomNear(const Picture& picture, Cell wanted) {
    const Level& level = picture.level();
    const Terrain terrain(level, picture.arrangement());
    const WalkSettings settings = walkSettingsOf(level);
    const auto hasRoom = [&](Cell top) {
        return terrain.isFree({feetOn(level, top), settings.radius, settings.crouchedHeight});
    };
    for (Cell top = wanted; pieceAt(level, picture.arrangement(), top); ++top.y) {
        if (hasRoom(top)) {
            return top;
        }
    }
    std::vector<Cell> tops;
    for (const Tile tile : floorOf(picture)) {
        tops.push_back(picture.at(tile, Half::Left).cell);
    }
    std::ranges::stable_sort(tops, {},
                             [&](Cell top) { return glm::distance(centreOf(top), centreOf(wanted)); });
    const auto nearest = std::ranges::find_if(tops, hasRoom);
    return nearest != tops.end() ? *nearest : wanted;
}

} // namespace

Spawn spawnIn(const Picture& picture, StageIndex stage, std::optional<Cell> chosen) {
    const Level& level = picture.level();
    const CellBox bounds = filledBounds(level, picture.arrangement()).value_or(CellBox{});
    const Vec3 middle = centreOf(bounds);
    const std::optional<Cell> walker = walkerCellAt(level, stage);
    const Cell cell = topWithRoomNear(picture, chosen   ? *chosen
                                               : walker ? realCellOf(picture, *walker)
                                                        : cellAt(middle));
    const Vec3 ahead =
        (stage < level.stages.size() ? centreOf(realCellOf(picture, level.stages[stage].goal)) : middle) -
        centreOf(cell);
    return {feetOn(level, cell), std::atan2(-ahead.x, -ahead.z)};
}

} // namespace sightline
