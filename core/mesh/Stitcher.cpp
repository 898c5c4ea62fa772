#include "mesh/Stitcher.h"

#include "mesh/Triangulation.h"
#include "shape/Octant.h"

namespace sightline {
namespace {

/// True if both points of the unit block lie on one of its sides.
bool shareASide(const Vec3& a, const Vec3& b) {
    return glm::any(glm::equal(glm::abs(a + b), Vec3(2.0)));
}

std::uint32_t addVertex(MeshPart& part, const SurfacePoint& point) {
    part.vertices.push_back({point.position, point.normal});
    return static_cast<std::uint32_t>(part.vertices.size() - 1);
}

/// Takes vertices that are counter-clockwise as seen from the positive end of the side's axis.
void addFlatTriangle(MeshPart& part, Side side, std::array<std::uint32_t, 3> indices) {
    if (!isPositive(side)) {
        std::ranges::reverse(indices);
    }
    part.indices.insert(part.indices.end(), indices.begin(), indices.end());
}

/// The point at `position` on the edge, with the normal that shading gives it there.
SurfacePoint pointOnEdge(const SurfacePoint& from, const SurfacePoint& to, const Vec3& position) {
    const double share = glm::distance(from.position, position) / glm::distance(from.position, to.position);
    return {position, glm::normalize(from.normal + (to.normal - from.normal) * share)};
}

/// Adds a triangle whose edges may pass through further vertices. Each edge lists its start and then those.
void addSplitTriangle(MeshPart& part, const std::array<std::vector<std::uint32_t>, 3>& edges) {
    const auto* split = std::ranges::find_if(edges, [](const auto& edge) { return edge.size() > 1; });
    if (split == edges.end()) {
        part.indices.insert(part.indices.end(), {edges[0][0], edges[1][0], edges[2][0]});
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
    MeshPart& part = parts_[face.material];
    const auto first = static_cast<std::uint32_t>(part.vertices.size());
    for (const Vec2& corner : polygon) {
        const Vec3 position = lift(corner, axisOf(face.side), face.plane);
        const std::uint32_t last = addVertex(part, {position, toVec3(normalOf(face.side))});
        if (last >= first + 2) {
            addFlatTriangle(part, face.side, {first, last - 1, last});
        }
    }
}

Mesh Stitcher::toMesh(const ShareReport& report) && {
    findCorners();
    double done = 0;
    const auto all = static_cast<double>(faces_.size() + curves_.size());
    for (const auto& [face, outline] : faces_) {
        report(done++ / all);
        emitFace(face, outline);
    }
    for (const Curves& curves : curves_) {
        report(done++ / all);
        emitCurves(curves);
    }
    Mesh mesh;
    for (auto& [material, part] : parts_) {
        part.material = material;
        mesh.parts.push_back(std::move(part));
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
    const std::vector<PointPair> edges = outline.edgesBetween(isCorner_);
    if (edges.empty()) {
        return;
    }
    MeshPart& part = parts_[face.material];
    std::unordered_map<PointId, std::uint32_t> vertices;
    const auto vertexAt = [&](PointId id) {
        const auto [entry, isNew] = vertices.try_emplace(id);
        if (isNew) {
            entry->second = addVertex(part, {points_[id], toVec3(normalOf(face.side))});
        }
        return entry->second;
    };
    for (const auto& [a, b, c] : triangulate(edges, points_, axisOf(face.side))) {
        addFlatTriangle(part, face.side, {vertexAt(a), vertexAt(b), vertexAt(c)});
    }
}

void Stitcher::emitCurves(const Curves& curves) {
    MeshPart& part = parts_[curves.block.material];
    std::vector<SurfacePoint> placed = curves.shape->curvePoints;
    std::vector<std::uint32_t> indices(placed.size());
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const std::optional<PointId>& id = curves.shared[index];
        placed[index].position = id ? points_[*id] : fromUnitBlock(curves.block, placed[index].position);
        indices[index] = addVertex(part, placed[index]);
    }

    std::array<std::vector<std::uint32_t>, 3> edges;
    for (const auto& triangle : curves.shape->curveTriangles) {
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const std::uint32_t from = triangle[edge];
            const std::uint32_t to = triangle[(edge + 1) % 3];
            edges[edge] = {indices[from]};
            for (const PointId corner : cornersOn(curves, from, to)) {
                edges[edge].push_back(
                    addVertex(part, pointOnEdge(placed[from], placed[to], points_[corner])));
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
