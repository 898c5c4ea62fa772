#pragma once

#include <cstdint>

namespace sightline {

/// How well the renderer's meshes match its scene, from the worst to the best.
enum class Readiness : std::uint8_t { Meshing, AnEditBehind, Complete };

} // namespace sightline
