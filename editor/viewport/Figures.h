#pragma once

#include "viewport/Overlay.h"

namespace sightline {

struct Gait {
    double hop = 0; ///< How far it is off the ground, as a share of its height.
    bool facesLeft = false;
};

/// Stands the walker or a flag on a point, at its size in the level, with a shadow. Gives its height in
/// pixels.
double drawFigure(Overlay& overlay, const Camera& camera, Sprite figure, const Vec3& feet, double opacity = 1,
                  Gait gait = {});

/// A goal's flag, with the stage's number on it unless that is zero.
void drawGoal(Overlay& overlay, const Camera& camera, const Vec3& feet, std::size_t number,
              double opacity = 1);

} // namespace sightline
