#include "viewport/Overlay.h"

#include "view/RayMath.h"

namespace sightline {
namespace {

constexpr double labelHeight = 16;
constexpr double plateHeight = 22;

} // namespace

Overlay::Vertex Overlay::vertexAt(const Vec3& point, const QPointF& inAtlas, const QColor& color) const {
    const QRgb rgba = qPremultiply(color.rgba());
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {point,        glm::vec3(0),
            glm::vec2(0), {inAtlas.x(), inAtlas.y()},
            seen_,        {byte(qRed(rgba)), byte(qGreen(rgba)), byte(qBlue(rgba)), byte(qAlpha(rgba))}};
}

void Overlay::seenThrough(std::optional<double> planeX, std::optional<double> planeZ) {
    seen_ = {planeX.value_or(noPlane), planeZ.value_or(noPlane), seen_.z};
}

void Overlay::quad(const std::array<Vertex, 4>& corners) {
    vertices_.insert(vertices_.end(),
                     {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void Overlay::polygon(std::span<const Vec3> points, const QColor& color) {
    const QPointF solid = atlasRect(Sprite::Solid).center();
    for (std::size_t index = 2; index < points.size(); ++index) {
        for (const Vec3& point : {points[0], points[index - 1], points[index]}) {
            vertices_.push_back(vertexAt(point, solid, color));
        }
    }
}

void Overlay::line(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    // A cut through the disc gives the line soft edges.
    const QRectF disc = atlasRect(Sprite::Disc);
    const double half = width / 2 + 0.5;
    const auto corner = [&](const Vec3& point, double along, double across) {
        Vertex vertex =
            vertexAt(point, {disc.center().x(), disc.center().y() + across * disc.height() / 2}, color);
        vertex.toward = to - from;
        vertex.pixels = {along * width / 4, across * half};
        return vertex;
    };
    quad({corner(from, -1, -1), corner(to, 1, -1), corner(to, 1, 1), corner(from, -1, 1)});
}

void Overlay::dashedLine(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    const int dashes = std::clamp(static_cast<int>(std::ceil(glm::distance(from, to) * 3)), 1, 300);
    const Vec3 period = (to - from) / (dashes - 0.45);
    for (int dash = 0; dash < dashes; ++dash) {
        line(from + period * static_cast<double>(dash), from + period * (dash + 0.55), color, width);
    }
}

void Overlay::loop(std::span<const Vec3> points, const QColor& color, double width) {
    for (std::size_t index = 0; index < points.size(); ++index) {
        line(points[index], points[(index + 1) % points.size()], color, width);
    }
}

void Overlay::arrow(const Vec3& from, const Vec3& to, const QColor& color, double width) {
    line(from, to, color, width);
    const double head = 3 + 1.6 * width;
    for (const Vec2 pixels : {Vec2(head, 0), Vec2(-head, 0.8 * head), Vec2(-head, -0.8 * head)}) {
        Vertex& vertex = vertices_.emplace_back(vertexAt(to, atlasRect(Sprite::Solid).center(), color));
        vertex.toward = to - from;
        vertex.pixels = pixels;
    }
}

void Overlay::solidBox(const Vec3& low, const Vec3& high, const Mat4& matrix, const QColor& color) {
    for (const Side side : allSides) {
        polygon(cornersOfSide(low, high, matrix, side), color);
    }
}

void Overlay::wireBox(const Vec3& low, const Vec3& high, const Mat4& matrix, const QColor& color,
                      double width) {
    const auto bottom = cornersOfSide(low, high, matrix, Side::NegY);
    const auto top = cornersOfSide(low, high, matrix, Side::PosY);
    loop(bottom, color, width);
    loop(top, color, width);
    for (std::size_t index = 0; index < top.size(); ++index) {
        line(bottom[index], top[index], color, width);
    }
}

void Overlay::billboard(const QRectF& inAtlas, const Vec3& at, Vec2 size, const QColor& color, Vec2 shift) {
    const auto corner = [&](const QPointF& uv, double right, double up) {
        Vertex vertex = vertexAt(at, uv, color);
        vertex.pixels = shift + Vec2(right, up) * size / 2.0;
        return vertex;
    };
    quad({corner(inAtlas.bottomLeft(), -1, -1), corner(inAtlas.bottomRight(), 1, -1),
          corner(inAtlas.topRight(), 1, 1), corner(inAtlas.topLeft(), -1, 1)});
}

void Overlay::sprite(Sprite sprite, const Vec3& at, double size, const QColor& color, Vec2 shift) {
    billboard(atlasRect(sprite), at, Vec2(size), color, shift);
}

void Overlay::spriteBetween(Sprite sprite, const std::array<Vec3, 4>& corners, const QColor& color) {
    const QRectF rect = atlasRect(sprite);
    quad({vertexAt(corners[0], rect.bottomLeft(), color), vertexAt(corners[1], rect.bottomRight(), color),
          vertexAt(corners[2], rect.topRight(), color), vertexAt(corners[3], rect.topLeft(), color)});
}

void Overlay::flippedSprite(Sprite sprite, const Vec3& at, double size, const QColor& color, Vec2 shift) {
    const QRectF rect = atlasRect(sprite);
    billboard({rect.topRight(), rect.bottomLeft()}, at, Vec2(size), color, shift);
}

void Overlay::text(const QString& words, const Vec3& at, double height, const QColor& color, Vec2 shift) {
    for (const auto& [inAtlas, centre, size] : shapedText(words).glyphs) {
        billboard(inAtlas, at, Vec2(height * size), color, shift + Vec2(centre.x(), centre.y()) * height);
    }
}

double Overlay::widthOfLabel(const QString& words) {
    return std::max(0.0, (shapedText(words).width - 0.6) * labelHeight) + plateHeight;
}

void Overlay::label(const QString& words, const Vec3& at, const QColor& plate, Vec2 shift) {
    const double between = widthOfLabel(words) - plateHeight;
    // A disc cut in two, with its middle column stretched between the halves.
    const QRectF disc = atlasRect(Sprite::Disc);
    const double radius = disc.width() / 2;
    const Vec2 cap(plateHeight / 2, plateHeight);
    const Vec2 toCap((between + cap.x) / 2, 0);
    billboard(disc.adjusted(0, 0, -radius, 0), at, cap, plate, shift - toCap);
    billboard(disc.adjusted(radius, 0, -radius, 0), at, {between, plateHeight}, plate, shift);
    billboard(disc.adjusted(radius, 0, 0, 0), at, cap, plate, shift + toCap);
    text(words, at, labelHeight, Qt::white, shift);
}

} // namespace sightline
