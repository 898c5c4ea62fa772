#pragma once

#include <array>
#include <glm/glm.hpp>
#include <vector>

namespace sightline {

struct ColoredTriangle {
    std::array<glm::vec3, 3> corners;
    std::array<glm::vec3, 3> colors; ///< In sRGB, from 0 to 1.
};

struct MeshLosses {
    bool hadTextures = false;
    bool hasMissedMaterials = false;
};

/// All of a mesh file that blocks can show.
struct Triangles {
    std::vector<ColoredTriangle> list;
    MeshLosses losses;
};

} // namespace sightline
