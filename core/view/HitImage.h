#pragma once

#include "pick/Pick.h"
#include "view/RayMath.h"

namespace sightline {

/// The reflection through which the ray saw what it hit.
inline Reflection reflectionOf(const Hit& hit) {
    Reflection reflection;
    for (const Bounce& bounce : hit.bounces) {
        reflection = reflection.with(bounce.axis, bounce.plane);
    }
    return reflection;
}

/// Where the hit seems to be.
inline Vec3 imageOf(const Hit& hit) {
    return transformPoint(matrixOf(reflectionOf(hit)), hit.point);
}

} // namespace sightline
