#pragma once

#include "gltf/Asset.h"
#include "level/Level.h"

namespace sightline::gltf {

/// The level in its opening pose, as scenes, nodes and meshes. Throws `FormatError`.
Asset buildScene(const Level& level);

} // namespace sightline::gltf
