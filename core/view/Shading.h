#pragma once

#include "grid/Space.h"
#include "level/Color.h"

#include <glm/glm.hpp>

namespace sightline {

/// What a material's sRGB colour is multiplied by on a face that seems to look this way. Only the direction
/// counts, never the place or the neighbours, so that shading gives no illusion away.
constexpr glm::vec3 shadeOf(Side side) {
    switch (side) {
    case Side::PosY:
        return {1.0F, 1.0F, 1.0F};
    case Side::PosZ:
        return {0.85F, 0.82F, 0.86F};
    case Side::PosX:
        return {0.64F, 0.63F, 0.74F};
    case Side::NegZ:
        return {0.78F, 0.75F, 0.81F};
    case Side::NegX:
        return {0.58F, 0.57F, 0.68F};
    case Side::NegY:
        break;
    }
    return {0.48F, 0.47F, 0.58F};
}

/// The same for a curved face.
inline Vec3 shadeOf(const Vec3& normal) {
    Vec3 shade(0.0);
    for (const Axis axis : allAxes) {
        const double part = normal[indexOf(axis)];
        shade += Vec3(shadeOf(sideOf(axis, part > 0))) * part * part;
    }
    return shade;
}

/// What the sky fades to toward the bottom of the view: paler and warmer, and less so at night.
constexpr Color hazeOf(Color sky) {
    const int percent = sky.red + sky.green + sky.blue > 330 ? 65 : 25;
    const auto toward = [&](int own, int haze) {
        return static_cast<std::uint8_t>(own + (haze - own) * percent / 100);
    };
    return {toward(sky.red, 255), toward(sky.green, 247), toward(sky.blue, 238)};
}

} // namespace sightline
