#include "pick/ChiselTarget.h"

#include "shape/Octant.h"

namespace sightline {

ChiselTarget chiselTarget(const Block& block, Side side, const Vec3& localPoint) {
    const Vec3 unitPoint = toUnitBlock(block, localPoint);
    const auto nearBorder = [&](Axis axis) -> std::optional<Side> {
        // The unit block is 2 wide, so its outer quarters begin at a half.
        const double coordinate = unitPoint[indexOf(axis)];
        return std::abs(coordinate) >= 0.5 ? std::optional(sideOf(axis, coordinate > 0)) : std::nullopt;
    };
    const std::optional<Side> first = nearBorder(nextAxis(axisOf(side), 1));
    const std::optional<Side> second = nearBorder(nextAxis(axisOf(side), 2));

    if (first && second) {
        return {ChiselTarget::Kind::Corner, edgesAtCorner(side, *first, *second), {side, *first, *second}};
    }
    if (const std::optional<Side> border = first ? first : second) {
        return {ChiselTarget::Kind::Edge, {edgeBetween(side, *border)}, {side, *border}};
    }
    return {ChiselTarget::Kind::Side, edgesOf(side), {side}};
}

} // namespace sightline
