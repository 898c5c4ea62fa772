#include "tools/BuildSite.h"

#include "level/Limits.h"
#include "view/HitImage.h"

namespace sightline {
namespace {

/// Keeps a ray that runs to the horizon from overflowing a coordinate.
Vec3 withinReach(const Vec3& point) {
    return glm::clamp(point, -2.0 * limits::coordinate, 2.0 * limits::coordinate);
}

int floorTo(int value, int step) {
    return value - (value % step + step) % step;
}

} // namespace

CellBox BuildSite::boxFor(int size) const {
    const Isometry toOwn = toWorld.inverse();
    const Side ownSide = toOwn(side);
    Cell lowest = toOwn(cell);
    for (const Axis axis : allAxes) {
        if (axis != axisOf(ownSide)) {
            lowest[axis] = floorTo(lowest[axis], size);
        } else if (!isPositive(ownSide)) {
            lowest[axis] -= size - 1;
        }
    }
    return toWorld(CellBox{lowest, lowest + diagonal(size - 1)});
}

std::optional<BuildSite> buildSiteUnder(const ToolContext& context, const Pointer& pointer) {
    if (const auto target = context.blockUnder(pointer)) {
        // On a big block's curve the hit lies inside its box, so go out to the box's side.
        const CellBox box = target->toWorld(target->block->box());
        const Cell onSide = box.clamped(target->cell + normalOf(target->side) * target->block->size);
        return BuildSite{target->hit.body, target->toWorld,   onSide + normalOf(target->side),
                         target->side,     target->hit.point, reflectionOf(target->hit)};
    }
    return gridSiteUnder(context, pointer);
}

std::optional<BuildSite> gridSiteUnder(const ToolContext& context, const Pointer& pointer) {
    // Seen edge on, the grid stands upright instead, through the point that the camera looks at.
    const Vec3 forward = context.camera.forward();
    const Axis across = std::abs(forward.y) > 0.05                  ? Axis::Y
                        : std::abs(forward.x) > std::abs(forward.z) ? Axis::X
                                                                    : Axis::Z;
    const int plane =
        across == Axis::Y ? context.settings.gridHeight : cellAt(context.camera.target())[across];
    const std::optional<Vec3> met = meetPlane(pointer.ray, Vec3(plane), across);
    if (!met) {
        return std::nullopt;
    }
    Cell cell = cellAt(withinReach(*met));
    cell[across] = plane;
    return BuildSite{.cell = cell, .side = sideOf(across, true), .point = withinReach(*met)};
}

void Sweep::follow(const Pointer& pointer) {
    hasMoved_ = hasMoved_ || glm::distance(pointer.position, pressed_) > clickRadius;
    if (!hasMoved_) {
        return;
    }
    const Ray ray = transformRay(matrixOf(site_.reflection), pointer.ray);
    const Axis normal = axisOf(site_.side);
    point_ = withinReach(pointer.holds(Qt::ShiftModifier)
                             ? point_ + unitOf(normal) * nearestAlong(ray, point_, unitOf(normal)).value_or(0)
                             : meetPlane(ray, point_, normal).value_or(point_));
}

Offset Sweep::reach() const {
    const Axis normal = axisOf(site_.side);
    Offset reach = hasMoved_ ? cellAt(point_) - site_.cell : Offset{};
    reach[normal] = static_cast<int>(std::lround((point_ - site_.point)[indexOf(normal)]));
    return reach;
}

CellBox Sweep::grow(const CellBox& first) const {
    const Cell reached = first.clamped(site_.cell) + reach();
    Offset copies;
    for (const Axis axis : allAxes) {
        copies[axis] = floorTo(reached[axis] - first.min[axis], first.extent(axis));
    }
    return first.united({first.min + copies, first.max + copies});
}

} // namespace sightline
