#pragma once

#include "level/Level.h"

#include <tiny_gltf.h>

namespace sightline::gltf {

/// The level's materials in their order, used or not, since a stage may repaint a piece. If the level has
/// mirrors, their glass follows.
std::vector<tinygltf::Material> materialsOf(const Level& level);

} // namespace sightline::gltf
