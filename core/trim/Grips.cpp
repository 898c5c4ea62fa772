#include "trim/Grips.h"

#include "level/Wiring.h"
#include "picture/Projection.h"

#include <algorithm>
#include <optional>

namespace sightline {

namespace {

std::vector<Spot> cranksOf(const Level& level, const Piece& rotator) {
    const Axis axis = rotator.rotate->axis;
    const CellBox bounds = rotator.blocks.bounds().value_or(CellBox{});
    const auto endOf = [&](Side side) {
        Cell cell = Cell{} + along(axis, isPositive(side) ? bounds.max[axis] : bounds.min[axis]);
        for (Cell inner = cell; inner[axis] >= bounds.min[axis] && inner[axis] <= bounds.max[axis];
             inner = inner - normalOf(side)) {
            if (rotator.blocks.isFilled(inner)) {
                return Spot{inner, side};
            }
        }
        return Spot{cell, side};
    };
    if (axis == Axis::Y) {
        return {endOf(Side::NegY)}; // The walker may stand on the other end.
    }
    const Side front = sideOf(axis, isPositive(turnOfView(level.openingView())(sideOf(axis, true))));
    return level.walksFreely() && level.rules.view ? std::vector{endOf(front), endOf(opposite(front))}
                                                   : std::vector{endOf(front)};
}

/// The bare, flat side that is nearest to the middle of the piece's top.
std::optional<Spot> studsOn(const Piece& slider, Side side) {
    const CellBox bounds = slider.blocks.bounds().value_or(CellBox{});
    const Vec3 wanted =
        Vec3(centreOf(bounds).x, bounds.max.y + 0.5, centreOf(bounds).z) + toVec3(normalOf(side)) / 4.0;
    std::optional<std::pair<double, Cell>> best;
    slider.blocks.forEachBlock([&](const Block& block) {
        const Cell cell =
            block.box().clamped(block.box().clamped(cellAt(wanted)) + normalOf(side) * block.size);
        const std::pair rank(glm::distance(centreOf(cell), wanted) + (block.form.isWhole(side) ? 0 : 100),
                             cell);
        if ((!best || rank < *best) && !block.form.isOpen(side) && !block.unseen.contains(side) &&
            !slider.blocks.isFilled(cell + normalOf(side))) {
            best = rank;
        }
    });
    return best ? std::optional(Spot{best->second, side}) : std::nullopt;
}

bool isOnBody(const Level& level, BodyIndex body, Spot place) {
    if (level.isPiece(body)) {
        return level.pieces[body].blocks.isFilled(place.cell);
    }
    const CellBox front = level.mirror(body).frontCells({});
    return front.contains(place.cell) && !front.contains(place.body()) &&
           axisOf(place.up) != level.mirror(body).facing;
}

} // namespace

std::vector<Spot> gripPlacesOf(const Level& level, BodyIndex mover) {
    const Body& body = level.body(mover);
    if (body.grip.isHidden) {
        return {};
    }
    if (body.grip.place && isOnBody(level, mover, *body.grip.place)) {
        return {*body.grip.place};
    }
    if (!level.isPiece(mover)) {
        const Mirror& mirror = level.mirror(mover);
        return {{Cell{0, mirror.height - 1, 0} + along(mirror.widthAxis(), mirror.width / 2)}};
    }
    if (level.rotateOf(mover) != nullptr) {
        return cranksOf(level, level.pieces[mover]);
    }
    std::vector<Spot> places;
    for (const Side side : allSides) {
        if (axisOf(side) != Axis::Y && onlyAxisOf(body.slide->range) != axisOf(side)) {
            if (const std::optional<Spot> place = studsOn(level.pieces[mover], side)) {
                places.push_back(*place);
            }
        }
    }
    return places;
}

Vec3 hubOf(const Level& level, BodyIndex mover, Spot place) {
    const Vec3 hub = centreOf(place.cell) + toVec3(normalOf(place.up)) *
                                                (place.up == Side::NegY && level.isPiece(mover) ? 1.1 : 0.75);
    return level.isPiece(mover) ? hub : hub - toVec3(along(level.mirror(mover).facing)) / 2.0;
}

} // namespace sightline
