#pragma once

#include "view/Camera.h"
#include "viewport/Sprites.h"

#include <QColor>

#include <optional>
#include <span>
#include <vector>

namespace sightline {

/// Flat-coloured marks, lines and sprites. Points are where things seem to be: behind the glass for
/// what is reflected. Widths and sizes are in pixels.
class Overlay {
public:
    enum class Depth : std::uint8_t {
        InScene, ///< Hidden by nearer blocks and by mirrors.
        OnTop,
    };

    struct Vertex {
        glm::vec3 position;
        glm::vec3 toward;
        glm::vec2 pixels;
        glm::vec2 sprite;
        glm::vec3 seen;
        std::array<std::uint8_t, 4> color; ///< Premultiplied.
    };

    explicit Overlay(Depth depth) : depth_(depth) {}

    Depth depth() const { return depth_; }
    /// Three to a triangle, drawn in order.
    const std::vector<Vertex>& vertices() const { return vertices_; }

    // These hold for what is added from now on, and matter only in the scene.
    /// It shows only where the view has bounced off just these planes.
    void seenThrough(std::optional<double> planeX, std::optional<double> planeZ);
    /// It is hidden only by what is that much nearer.
    void liftBy(double distance) { seen_.z = static_cast<float>(distance); }
    /// As a lift: not even mirrors hide it.
    static constexpr double overAll = 1e6;

    /// A convex one.
    void polygon(std::span<const Vec3> points, const QColor& color);
    void line(const Vec3& from, const Vec3& to, const QColor& color, double width = 2);
    void dashedLine(const Vec3& from, const Vec3& to, const QColor& color, double width = 2);
    void loop(std::span<const Vec3> points, const QColor& color, double width = 2);
    void arrow(const Vec3& from, const Vec3& to, const QColor& color, double width = 2);

    /// The box between two corners, after `matrix`.
    void solidBox(const Vec3& low, const Vec3& high, const Mat4& matrix, const QColor& color);
    void wireBox(const Vec3& low, const Vec3& high, const Mat4& matrix, const QColor& color,
                 double width = 2);

    /// Centred `shift` pixels right of and above the point.
    void sprite(Sprite sprite, const Vec3& at, double size, const QColor& color = Qt::white, Vec2 shift = {});
    /// Stretched between points: bottom left first, and then counter-clockwise.
    void spriteBetween(Sprite sprite, const std::array<Vec3, 4>& corners, const QColor& color);
    /// As `sprite`, with left and right swapped.
    void flippedSprite(Sprite sprite, const Vec3& at, double size, const QColor& color, Vec2 shift);
    void text(const QString& words, const Vec3& at, double height, const QColor& color, Vec2 shift = {});
    /// Text on a plate, readable on any background.
    void label(const QString& words, const Vec3& at, const QColor& plate, Vec2 shift = {});
    /// In pixels.
    static double widthOfLabel(const QString& words);

private:
    static constexpr float noPlane = 1e9F;

    Vertex vertexAt(const Vec3& point, const QPointF& inAtlas, const QColor& color) const;
    void quad(const std::array<Vertex, 4>& corners);
    void billboard(const QRectF& inAtlas, const Vec3& at, Vec2 size, const QColor& color, Vec2 shift);

    Depth depth_;
    glm::vec3 seen_{noPlane, noPlane, 0};
    std::vector<Vertex> vertices_;
};

} // namespace sightline
