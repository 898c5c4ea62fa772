#include "mesh/Stitcher.h"

#include "mesh/Triangulation.h"
#include "shape/Octant.h"

namespace sightline {
namespace {

/// True if both points of the unit block lie on one of its sides.
bool shareASide(const Vec3& a, const Vec3& b) {
    return glm::any(glm::equal(glm::abs(a + b), Vec3(2.0)));
}

/// Takes corners that are counter-clockwise as seen from the positive end of the side's axis.
void addFlatTriangle(PartBuilder& part, Side side, std::array<Vec3, 3> corners) {
    if (!isPositive(side)) {
        std::ranges::reverse(corners);
    }
    std::array<std::uint32_t, 3> indices{};
    std::ranges::transform(corners, indices.begin(), [&](const Vec3& corner) {
        return part.addVertex({corner, toVec3(normalOf(side))});
    });
    part.addTriangle(indices[0], indices[1], indices[2]);
}

/// The point at `position` on the edge, with the normal that shading gives it there.
SurfacePoint pointOnEdge(const SurfacePoint& from, const SurfacePoint& to, const Vec3& position) {
    const double share = glm::distance(from.position, position) / glm::distance(from.position, to.position);
    return {position, glm::normalize(from.normal + (to.normal - from.normal) * share)};
}

/// Adds a triangle whose edges may pass through further vertices. Each edge lists its start and then those.
void addSplitTriangle(PartBuilder& part, const std::array<std::vector<std::uint32_t>, 3>& edges) {
    const auto* split = std::ranges::find_if(edges, [](const auto& edge) { return edge.size() > 1; });
    if (split == edges.end()) {
        part.addTriangle(edges[0][0], edges[1][0], edges[2][0]);
        return;
    }
    const auto index = static_cast<std::size_t>(split - edges.begin());
    const auto& next = edges[(index + 1) % 3];
    const auto& previous = edges[(index + 2) % 3];
    addSplitTriangle(part, {{{split->front()}, {(*split)[1]}, previous}});
    addSplitTriangle(part, {{{split->begin() + 1, split->end()}, next, {previous.front()}}});
}

} // namespace

void Stitcher::toggle(const FaceKey& face, const ConvexPolygon& polygon) {
    if (polygon.empty()) {
        return;
    }
    const auto idOf = [&](const Vec2& corner) {
        return points_.add(lift(corner, axisOf(face.side), face.plane));
    };
    FaceOutline& outline = faces_[face];
    PointId previous = idOf(polygon.back());
    for (const Vec2& corner : polygon) {
        const PointId next = idOf(corner);
        outline.toggle(previous, next);
        previous = next;
    }
}

void Stitcher::addCurves(const Block& block, const Shape& shape) {
    Curves& curves = curves_.emplace_back(block, &shape);
    curves.shared.reserve(shape.curvePoints.size());
    for (const SurfacePoint& point : shape.curvePoints) {
        auto& id = curves.shared.emplace_back();
        if (shareASide(point.position, point.position)) {
            id = points_.add(fromUnitBlock(block, point.position));
        }
    }
}

void Stitcher::addLoose(const FaceKey& face, const ConvexPolygon& polygon) {
    const auto corner = [&](std::size_t index) {
        return lift(polygon[index], axisOf(face.side), face.plane);
    };
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        addFlatTriangle(parts_[face.material], face.side, {corner(0), corner(index - 1), corner(index)});
    }
}

Mesh Stitcher::toMesh() && {
    findCorners();
    for (const auto& [face, outline] : faces_) {
        emitFace(face, outline);
    }
    for (const Curves& curves : curves_) {
        emitCurves(curves);
    }
    Mesh mesh;
    for (auto& [material, part] : parts_) {
        mesh.parts.push_back(std::move(part).toPart(material));
    }
    return mesh;
}

void Stitcher::findCorners() {
    isCorner_.assign(points_.size(), false);
    for (auto& [face, outline] : faces_) {
        outline.settle(points_);
        outline.markCorners(points_, isCorner_);
    }
    for (const Curves& curves : curves_) {
        for (const std::optional<PointId>& id : curves.shared) {
            if (id) {
                isCorner_[*id] = true;
            }
        }
    }
}

void Stitcher::emitFace(const FaceKey& face, const FaceOutline& outline) {
    for (const auto& [a, b, c] : triangulate(outline.edgesBetween(isCorner_), points_, axisOf(face.side))) {
        addFlatTriangle(parts_[face.material], face.side, {points_[a], points_[b], points_[c]});
    }
}

void Stitcher::emitCurves(const Curves& curves) {
    PartBuilder& part = parts_[curves.block.material];
    std::vector<SurfacePoint> placed = curves.shape->curvePoints;
    std::vector<std::uint32_t> indices(placed.size());
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const std::optional<PointId>& id = curves.shared[index];
        placed[index].position = id ? points_[*id] : fromUnitBlock(curves.block, placed[index].position);
        indices[index] = part.addVertex(placed[index]);
    }

    std::array<std::vector<std::uint32_t>, 3> edges;
    for (const auto& triangle : curves.shape->curveTriangles) {
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const std::uint32_t from = triangle[edge];
            const std::uint32_t to = triangle[(edge + 1) % 3];
            edges[edge] = {indices[from]};
            for (const PointId corner : cornersOn(curves, from, to)) {
                edges[edge].push_back(part.addVertex(pointOnEdge(placed[from], placed[to], points_[corner])));
            }
        }
        addSplitTriangle(part, edges);
    }
}

std::vector<PointId> Stitcher::cornersOn(const Curves& curves, std::uint32_t from, std::uint32_t to) const {
    const auto& unitPoints = curves.shape->curvePoints;
    if (!shareASide(unitPoints[from].position, unitPoints[to].position)) {
        return {};
    }
    std::vector<PointId> corners = points_.between(*curves.shared[from], *curves.shared[to]);
    std::erase_if(corners, [&](PointId id) { return !isCorner_[id]; });
    return corners;
}

} // namespace sightline
