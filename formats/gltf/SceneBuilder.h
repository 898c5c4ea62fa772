#pragma once

#include "WriteOptions.h"
#include "gltf/Asset.h"
#include "level/Level.h"
#include "rules/Timeline.h"

namespace sightline::gltf {

/// The level in its opening pose, as scenes, nodes and meshes. Throws `FormatError`.
Asset buildScene(const Level& level, const WriteOptions& options, const std::optional<Timeline>& solution);

inline constexpr const char* generatorName = "Sightline";

} // namespace sightline::gltf
