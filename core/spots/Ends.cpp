#include "spots/Ends.h"

#include "spots/Joins.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <stdexcept>

namespace sightline {

namespace {

/// Takes a point of the world to where it seems to be.
Mat4 imageMatrixOf(const Viewpoint& viewpoint) {
    Isometry toImage = turnOfView(viewpoint.view);
    for (const Axis axis : allAxes) {
        if (const std::optional<int> plane = viewpoint.reflection.planeOn(axis)) {
            toImage = Isometry::flip(axis, 2 * *plane) * toImage;
        }
    }
    return matrixOf(turnOfView(viewpoint.view).inverse() * toImage);
}

/// A point at which a seeming join may touch a spot, and a way in which it is seen.
struct SeenPoint {
    Vec3 point{0.0};
    Mat4 toImage{1.0};
    bool isEnd = false;
};

std::vector<SeenPoint> seenPointsOf(const SpotGraph& graph, Spot spot, Spot partner) {
    std::vector<Tile> seams;
    forEachStanding(graph, spot, {}, [&](const Standing<const SpotGraph>& standing) {
        forEachSeemingJoin(graph, standing, [&](const SpotJoin& join, Solids::Condition) {
            if (join.to == partner) {
                seams.push_back(join.seam.tile);
            }
        });
    });
    std::vector<SeenPoint> points;
    graph.forEachImage(spot.cell, {}, [&](const Viewpoint& viewpoint, Solids::Condition) {
        const Cell image = viewpoint.imageOf(spot.cell);
        if (std::ranges::none_of(seams, [&](Tile seam) { return rectOf({image, image}).contains(seam); })) {
            return;
        }
        const Mat4 toImage = imageMatrixOf(viewpoint);
        points.push_back({centreOf(spot.cell) + toVec3(normalOf(spot.up)) / 2.0, toImage, false});
        for (const SpotEnd end : endsOf(graph, spot)) {
            points.push_back({middleOf(spot, end), toImage, true});
        }
    });
    return points;
}

/// How many such steps lead from the first point to the second. None if they show in different places.
std::optional<double> stepsNearer(const Vec3& from, const Vec3& to, Turn view) {
    const double steps = to.y - from.y;
    return glm::distance(from + toVec3(towardViewer(view)) * steps, to) < 1e-6 ? std::optional(steps)
                                                                               : std::nullopt;
}

} // namespace

std::optional<Filling> fillingAt(const Solids& solids, Cell cell) {
    const std::optional<BodyIndex> piece = solids.pieceAt(cell);
    return piece ? std::optional(solids.fillingOf(*piece, cell)) : std::nullopt;
}

std::vector<SpotEnd> endsOf(const Solids& solids, Spot spot) {
    std::vector<SpotEnd> ends;
    const std::optional<Filling> filling = fillingAt(solids, spot.cell);
    for (const Side heading : sidesAcross(spot.up)) {
        for (const bool isHigh : {true, false}) {
            if (filling && filling->hasEnd(spot.up, {heading, isHigh})) {
                ends.push_back({heading, isHigh});
            }
        }
    }
    return ends;
}

Viewpoint viewpointOf(Turn view, const Reflection& inWorld) {
    Viewpoint viewpoint{view, {}};
    for (const Axis axis : allAxes) {
        if (const std::optional<int> plane = inWorld.planeOn(axis)) {
            const Side front = turnOfView(view)(sideOf(axis, true));
            const Cell inFront = turnOfView(view)(Cell{} + along(axis, *plane));
            viewpoint.reflection = viewpoint.reflection.with(axisOf(front), inFront[axisOf(front)] +
                                                                                (isPositive(front) ? 0 : 1));
        }
    }
    return viewpoint;
}

SeamPoints seamBetween(const SpotGraph& graph, Spot from, Spot to) {
    const Turn view = graph.picture().view();
    const std::vector<SeenPoint> entries = seenPointsOf(graph, to, from);
    for (const SeenPoint& exit : seenPointsOf(graph, from, to)) {
        for (const SeenPoint& entry : entries) {
            const Vec3 here = transformPoint(exit.toImage, exit.point);
            const Vec3 there = transformPoint(entry.toImage, entry.point);
            if (const auto steps =
                    exit.isEnd == entry.isEnd ? stepsNearer(here, there, view) : std::nullopt) {
                // A reflection is its own inverse.
                return {exit.point, entry.point,
                        entry.toImage * glm::translate(Mat4(1.0), there - here) * exit.toImage,
                        *steps * glm::length(Vec3(1.0))};
            }
        }
    }
    throw std::logic_error("the spots share no seam");
}

} // namespace sightline
