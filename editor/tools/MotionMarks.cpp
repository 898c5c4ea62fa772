#include "tools/MotionMarks.h"

#include "view/RayMath.h"

#include <numbers>

namespace sightline {
namespace {

void markSlide(Overlay& overlay, const Vec3& centre, const OffsetBox& range, const QColor& color) {
    for (const Side side : allSides) {
        const Axis axis = axisOf(side);
        const int travel = isPositive(side) ? range.max[axis] : range.min[axis];
        if (travel != 0) {
            const Vec3 end = centre + toVec3(along(axis, travel));
            overlay.arrow(centre, end, colors::paper, 3.6);
            overlay.arrow(centre, end, color, 2);
        }
    }
    if (std::ranges::count_if(allAxes, [&](Axis axis) { return range.extent(axis) > 1; }) > 1) {
        overlay.wireBox(centre + toVec3(range.min), centre + toVec3(range.max), Mat4(1.0),
                        withAlpha(color, 0.6), 1);
    }
}

void markRotation(Overlay& overlay, const Vec3& pivot, const Rotate& rotate, const QColor& color) {
    constexpr int segmentsPerQuarter = 8;
    constexpr double radius = 1.1;
    const auto onCircle = [&](int segment) {
        const double angle = segment * std::numbers::pi / 2 / segmentsPerQuarter;
        return pivot + radius * (unitOf(nextAxis(rotate.axis, 1)) * std::cos(angle) +
                                 unitOf(nextAxis(rotate.axis, 2)) * std::sin(angle));
    };
    overlay.dashedLine(pivot - unitOf(rotate.axis) * 1.5, pivot + unitOf(rotate.axis) * 1.5, color, 1.5);
    for (const Turn turn : allTurns) {
        if (!rotate.turns.contains(turn)) {
            continue;
        }
        const int first = quartersOf(turn) * segmentsPerQuarter;
        if (rotate.turns.contains(turnOf(quartersOf(turn) + 1))) {
            for (int segment = first; segment < first + segmentsPerQuarter; ++segment) {
                overlay.line(onCircle(segment), onCircle(segment + 1), color, 2);
            }
        }
        overlay.sprite(Sprite::Disc, onCircle(first), 8, color);
    }
}

} // namespace

Vec3 restingCentreOf(const Level& level, const Arrangement& arrangement, BodyIndex body) {
    const Cell at = arrangement[body].at;
    if (level.rotateOf(body) != nullptr) {
        return centreOf(at);
    }
    if (level.isPiece(body)) {
        const CellBox box = level.pieces[body].blocks.bounds().value_or(CellBox{});
        return toVec3(at) + centreOf(box);
    }
    const Mirror& mirror = level.mirror(body);
    return toVec3(at) + toVec3(along(mirror.widthAxis(), mirror.width) + along(Axis::Y, mirror.height)) / 2.0;
}

void markMotion(Feedback& feedback, const Level& level, const Arrangement& arrangement, BodyIndex mover,
                const QColor& color) {
    const Vec3 centre = restingCentreOf(level, arrangement, mover);
    if (const Rotate* rotate = level.rotateOf(mover)) {
        markRotation(feedback.onTop, centre, *rotate, color);
    } else {
        markSlide(feedback.onTop, centre, arrangement[mover].range, color);
    }
    feedback.onTop.sprite(Sprite::Disc, centre, 10, colors::paper);
    feedback.onTop.sprite(Sprite::Disc, centre, 7, color);
}

} // namespace sightline
