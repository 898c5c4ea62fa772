#include "view/Guides.h"

#include "view/RayMath.h"

namespace sightline {

void drawGrid(Overlay& overlay, const Vec3& centre, int height, const QColor& ink) {
    constexpr int radius = 9;
    const Cell middle = cellAt({centre.x, height, centre.z});
    OffsetBox{{-radius, 0, -radius}, {radius, 0, radius}}.forEach([&](Offset offset) {
        const Cell corner = middle + offset;
        for (const auto& [axis, across] : {std::pair(Axis::X, Axis::Z), std::pair(Axis::Z, Axis::X)}) {
            const double nearness =
                1 - glm::length(toVec3(offset) + unitOf(axis) / 2.0 - Vec3(0.5, 0, 0.5)) / radius;
            const bool isAxis = corner[across] == 0;
            if (nearness > 0) {
                overlay.line(toVec3(corner), toVec3(corner + along(axis)),
                             withAlpha(isAxis ? colorOf(axis) : ink, nearness * (isAxis ? 0.9 : 0.35)), 1);
            }
        }
    });
}

void drawAxisIndicator(Overlay& overlay, const Camera& camera) {
    constexpr double margin = 46;
    constexpr double armPixels = 28;
    const Ray ray = camera.rayAt({margin, camera.size().y - margin});
    const Vec3 origin = ray.at(glm::dot(camera.target() - ray.origin, ray.direction));
    std::array farthestFirst = allAxes;
    std::ranges::sort(farthestFirst, std::greater{},
                      [&](Axis axis) { return camera.forward()[indexOf(axis)]; });
    for (const Axis axis : farthestFirst) {
        const Vec3 flat = unitOf(axis) - camera.forward() * camera.forward()[indexOf(axis)];
        const Vec3 tip = origin + flat * armPixels * camera.unitsPerPixel(origin);
        overlay.line(origin, tip, colorOf(axis), 2);
        overlay.sprite(Sprite::Disc, tip, 18, colorOf(axis));
        overlay.text(QChar::fromLatin1(nameOf(axis)).toUpper(), tip, 14, colors::paper);
    }
}

QColor inkOn(Color sky) {
    return qGray(sky.rgb()) > 110 ? colors::ink : colors::paper;
}

} // namespace sightline
