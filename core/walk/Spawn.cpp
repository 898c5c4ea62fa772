#include "walk/Spawn.h"
#include "edit/BlockEdits.h"
#include "picture/Floor.h"

namespace sightline {
namespace {

Cell realCellOf(const Picture& picture, Cell marker) {
    if (pieceAt(picture.level(), picture.arrangement(), marker)) {
        return marker;
    }
    const Sight sight = picture.at(tileOf(marker), Half::Left);
    return sight.isTop() ? sight.cell : marker;
}

std::optional<Cell> topNearest(const Picture& picture, const Vec3& point) {
    std::vector<Cell> tops;
    for (const Tile tile : floorOf(picture)) {
        tops.push_back(picture.at(tile, Half::Left).cell);
    }
    const auto nearest =
        std::ranges::min_element(tops, {}, [&](Cell top) { return glm::distance(centreOf(top), point); });
    return nearest != tops.end() ? std::optional(*nearest) : std::nullopt;
}

} // namespace

Spawn spawnIn(const Picture& picture, StageIndex stage, std::optional<Cell> chosen) {
    const Level& level = picture.level();
    const CellBox bounds = filledBounds(level, picture.arrangement()).value_or(CellBox{});
    const Vec3 middle = (centreOf(bounds.min) + centreOf(bounds.max)) / 2.0;
    if (const std::optional<Cell> walker = walkerCellAt(level, stage); walker && !chosen) {
        // A walker may keep its tile while the floor under it is away.
        const Cell real = realCellOf(picture, *walker);
        chosen = pieceAt(level, picture.arrangement(), real) ? real : topNearest(picture, centreOf(real));
    }
    const Cell cell = chosen ? *chosen : topNearest(picture, middle).value_or(bounds.max);
    const Vec3 ahead =
        (stage < level.stages.size() ? centreOf(realCellOf(picture, level.stages[stage].goal)) : middle) -
        centreOf(cell);
    return {(centreOf(cell) + Vec3(0, 0.5, 0)) * level.cellSize, std::atan2(-ahead.x, -ahead.z)};
}

} // namespace sightline
