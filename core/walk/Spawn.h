#pragma once

#include "grid/Space.h"
#include "rules/PlayState.h"

namespace sightline {

/// Where a walk begins, in metres, and which way it faces.
struct Spawn {
    Vec3 feet{0.0};
    double yaw = 0;
};

/// On top of `chosen`, a cell of the world, if there is one. Otherwise on the real block that the stage's
/// walker seems to stand on, or failing that on a top near the level's middle. It faces the goal, or the
/// middle.
Spawn spawnIn(const Picture& picture, StageIndex stage, std::optional<Cell> chosen = std::nullopt);

} // namespace sightline
