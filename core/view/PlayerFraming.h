#pragma once

#include "level/Level.h"
#include "view/Camera.h"

// Between a level's framing and a camera, which must be in the player's view.
namespace sightline {

inline Vec2 centreOf(const Framing& framing) {
    return Vec2(framing.left + framing.right, framing.bottom + framing.top) / 2.0;
}

inline Vec2 sizeOf(const Framing& framing) {
    return {framing.right - framing.left, framing.top - framing.bottom};
}

/// What the camera shows, to a tenth of a cell, which keeps the file's numbers short.
Framing framingOf(const Camera& camera);

/// Centres the framing in the view, as big as it fits.
void fitFraming(Camera& camera, const Framing& framing);

/// At the depth of the camera's target: top left first, then clockwise.
std::array<Vec3, 4> cornersOf(const Framing& framing, const Camera& camera);

} // namespace sightline
