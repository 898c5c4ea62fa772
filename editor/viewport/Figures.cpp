#include "viewport/Figures.h"

#include <numbers>

namespace sightline {

double drawFigure(Overlay& overlay, const Camera& camera, Sprite figure, const Vec3& feet, double opacity,
                  Gait gait) {
    constexpr double height = 1.35;
    constexpr double leastPixels = 30;
    constexpr double feetBelowCentre = 0.45;
    const auto alpha = static_cast<float>(opacity);

    std::array<Vec3, 20> shadow;
    for (std::size_t index = 0; index < shadow.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / shadow.size();
        shadow[index] = feet + Vec3(std::cos(angle), 0, std::sin(angle)) * 0.25;
    }
    overlay.polygon(shadow, QColor::fromRgbF(0.2F, 0.19F, 0.29F, 0.22F * alpha));

    const double pixels = std::max(height / camera.unitsPerPixel(feet), leastPixels);
    const Vec2 shift(0, pixels * (feetBelowCentre + gait.hop));
    (overlay.*(gait.facesLeft ? &Overlay::flippedSprite : &Overlay::sprite))(
        figure, feet, pixels, QColor::fromRgbF(1, 1, 1, alpha), shift);
    return pixels;
}

void drawGoal(Overlay& overlay, const Camera& camera, const Vec3& feet, std::size_t number, double opacity) {
    const double pixels = drawFigure(overlay, camera, Sprite::Flag, feet, opacity);
    if (number > 0) {
        overlay.text(QString::number(number), feet, pixels * (number < 10 ? 0.34 : 0.27), Qt::white,
                     Vec2(0.17, 0.655) * pixels);
    }
}

} // namespace sightline
