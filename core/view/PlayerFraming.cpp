#include "view/PlayerFraming.h"

namespace sightline {
namespace {

double toTenths(double length) {
    return std::round(length * 10) / 10 + 0.0; // The sum turns -0 into 0.
}

} // namespace

Framing framingOf(const Camera& camera) {
    constexpr double leastHalfSize = 0.1; // So that rounding cannot make two edges meet.
    const Vec2 centre(glm::dot(camera.target(), camera.right()), glm::dot(camera.target(), camera.up()));
    const Vec2 half = glm::max(camera.size() * camera.unitsPerPixel(camera.target()) / 2.0, leastHalfSize);
    return {.left = toTenths(centre.x - half.x),
            .right = toTenths(centre.x + half.x),
            .bottom = toTenths(centre.y - half.y),
            .top = toTenths(centre.y + half.y)};
}

void fitFraming(Camera& camera, const Framing& framing) {
    camera.frame(cornersOf(framing, camera), 0);
    // `frame` keeps its distance from what is small.
    const Vec2 spare = camera.size() * camera.unitsPerPixel(camera.target()) / sizeOf(framing);
    camera.zoom(std::min(spare.x, spare.y), camera.size() / 2.0);
}

std::array<Vec3, 4> cornersOf(const Framing& framing, const Camera& camera) {
    const glm::dmat3 toWorld(camera.right(), camera.up(), camera.forward());
    const double depth = glm::dot(camera.target(), camera.forward());
    return {toWorld * Vec3(framing.left, framing.top, depth),
            toWorld * Vec3(framing.right, framing.top, depth),
            toWorld * Vec3(framing.right, framing.bottom, depth),
            toWorld * Vec3(framing.left, framing.bottom, depth)};
}

} // namespace sightline
