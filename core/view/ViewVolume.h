#pragma once

#include "grid/Box.h"
#include "view/Camera.h"

namespace sightline {

/// What a camera takes in, for passing over what it cannot show.
class ViewVolume {
public:
    explicit ViewVolume(const Camera& camera);

    /// False only if no part of the ball is in view.
    bool mayShow(const Vec3& centre, double radius) const;
    /// The most pixels that a cell's side can take up within the ball.
    double pixelsPerCell(const Vec3& centre, double radius) const;

private:
    double unitsPerPixelAt(double depth) const { return atTarget_ + perDepth_ * depth; }

    Vec3 target_;
    glm::dmat3 axes_;
    Vec2 halfSize_;
    double atTarget_;
    double perDepth_;
};

} // namespace sightline
