#include "view/ViewVolume.h"

#include <algorithm>

namespace sightline {

ViewVolume::ViewVolume(const Camera& camera)
    : target_(camera.target()),
      axes_(camera.right(), camera.up(), camera.forward()),
      halfSize_(camera.size() / 2.0),
      atTarget_(camera.unitsPerPixel(target_)),
      perDepth_(camera.unitsPerPixel(target_ + camera.forward()) - atTarget_) {}

bool ViewVolume::mayShow(const Vec3& centre, double radius) const {
    const Vec3 seen = (centre - target_) * axes_;
    const Vec2 room = halfSize_ * unitsPerPixelAt(seen.z + radius);
    return room.x > 0 && std::abs(seen.x) - radius <= room.x && std::abs(seen.y) - radius <= room.y;
}

double ViewVolume::pixelsPerCell(const Vec3& centre, double radius) const {
    return 1 / std::max(unitsPerPixelAt(glm::dot(centre - target_, axes_[2]) - radius), 1e-9);
}

} // namespace sightline
