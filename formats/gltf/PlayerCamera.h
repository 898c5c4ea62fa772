#pragma once

#include "grid/Space.h"
#include "level/Arrangement.h"

#include <glm/gtc/quaternion.hpp>

namespace sightline::gltf {

/// An orthographic camera that looks down its own -z, as glTF's do. Lengths are in cells.
struct PlayerCamera {
    Vec3 position;
    glm::dquat rotation;
    glm::dvec2 halfSize; ///< Half the picture's width and height.
    double reach = 0;    ///< How far it sees.
};

/// The player's view, in a 16:9 picture that holds the level's framing, or else everything present.
PlayerCamera playerCamera(const Level& level, const Arrangement& arrangement);

} // namespace sightline::gltf
