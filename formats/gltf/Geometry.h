#pragma once

#include "grid/Space.h"
#include "mesh/Mesh.h"

#include <functional>
#include <tiny_gltf.h>

namespace sightline::gltf {

/// Takes a mesh from cells to the metres of its node.
struct MeshSpace {
    Vec3 origin{0.0}; ///< The point of the mesh that lies at the node.
    double cellSize = 1;
};

/// Gives the vertex colour for a normal.
using Shader = std::function<glm::vec3(const Vec3&)>;

/// Stores the triangles in the model's one buffer, with texture coordinates in metres. The primitive that
/// it returns has no material yet.
tinygltf::Primitive addPrimitive(tinygltf::Model& model, const MeshPart& part, const MeshSpace& space,
                                 const Shader& shade = {});

/// Stores scalars or vectors, and gives their accessor.
int addFloats(tinygltf::Model& model, const std::vector<float>& values, int type);

} // namespace sightline::gltf
