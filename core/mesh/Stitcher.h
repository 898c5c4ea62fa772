#pragma once

#include "mesh/FaceOutline.h"
#include "mesh/Mesh.h"
#include "shape/Shape.h"

#include <map>
#include <optional>

namespace sightline {

/// Names what may merge into one flat face.
struct FaceKey {
    MaterialIndex material = 0;
    Side side = Side::PosY; ///< The way it faces.
    int plane = 0;          ///< Its coordinate on that side's axis.
    Cell block;             ///< Keeps the faces of blocks apart, where that is wanted.

    friend constexpr auto operator<=>(const FaceKey&, const FaceKey&) = default;
};

/// Stitches flat polygons and curves into a mesh.
///
/// Each face keeps only its outline. A point stays if some outline turns at it or a curve ends in it, and
/// every edge that runs through such a point is split there. So faces merge, yet leave no T-junction.
class Stitcher {
public:
    /// Adds a polygon to the face, or takes away one that lies wholly within it.
    void toggle(const FaceKey& face, const ConvexPolygon& polygon);

    /// Adds the curved part of the block. The shape must outlive the stitcher.
    void addCurves(const Block& block, const Shape& shape);

    /// Adds a polygon that is neither merged with the rest nor stitched to it.
    void addLoose(const FaceKey& face, const ConvexPolygon& polygon);

    Mesh toMesh(const ShareReport& report) &&;

private:
    struct Curves {
        Block block;
        const Shape* shape = nullptr;
        /// For each of the shape's curve points, if it lies on a side of the block, where others can touch
        /// it.
        std::vector<std::optional<PointId>> shared;
    };

    void findCorners();
    void emitFace(const FaceKey& face, const FaceOutline& outline);
    void emitCurves(const Curves& curves);
    /// The corners of other faces that lie inside the edge between two of the shape's curve points.
    std::vector<PointId> cornersOn(const Curves& curves, std::uint32_t from, std::uint32_t to) const;

    PointPool points_;
    std::vector<bool> isCorner_;
    std::map<FaceKey, FaceOutline> faces_;
    std::vector<Curves> curves_;
    std::map<MaterialIndex, MeshPart> parts_;
};

} // namespace sightline
