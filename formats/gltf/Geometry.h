#pragma once

#include "grid/Space.h"
#include "mesh/Mesh.h"

#include <tiny_gltf.h>

namespace sightline::gltf {

/// Takes a mesh from cells to the metres of its node.
struct MeshSpace {
    Vec3 origin{0.0}; ///< The point of the mesh that lies at the node.
    double cellSize = 1;
};

/// Stores the triangles in the model's one buffer, with texture coordinates in metres. The primitive that
/// it returns has no material yet.
tinygltf::Primitive addPrimitive(tinygltf::Model& model, const MeshPart& part, const MeshSpace& space);

} // namespace sightline::gltf
