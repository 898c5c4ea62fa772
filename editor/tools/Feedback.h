#pragma once

#include "picture/Reflection.h"
#include "view/Camera.h"
#include "viewport/Scene.h"
#include "widgets/ValueWords.h"

namespace sightline {

/// The colours that tools and overlays speak in.
namespace colors {
inline constexpr QColor ghost{255, 145, 30};
inline constexpr QColor refused{230, 40, 50};
inline constexpr QColor selected{30, 120, 255};
inline constexpr QColor selectedTint{175, 215, 255}; ///< Pale, as a strong blue turns warm materials muddy.
inline constexpr QColor ink{51, 48, 74};
inline constexpr QColor route{16, 140, 110};
inline constexpr QColor illusion{140, 60, 220};
inline constexpr QColor reach{225, 130, 0};
inline constexpr QColor wire{225, 50, 150};
inline constexpr QColor intent{0, 125, 165};
inline constexpr QColor paper{255, 255, 255};
inline constexpr std::array axes{QColor(226, 72, 84), QColor(70, 168, 70), QColor(56, 118, 232)};
} // namespace colors

inline QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

inline QColor colorOf(Axis axis) {
    return colors::axes[static_cast<std::size_t>(axis)];
}

/// The point that appears at the position, as far ahead of the camera as its target is.
Vec3 pointAtTargetDepth(const Camera& camera, Vec2 position);

/// What a tool shows of the next click, or of the drag in progress.
struct Feedback {
    Scene& scene;
    Overlay inScene{Overlay::Depth::InScene};
    Overlay onTop{Overlay::Depth::OnTop};
    QString objection; ///< Why it cannot be done. Set this first: it turns the marks below red.
    QString detail;    ///< Coordinates or sizes, for the status bar.
    QString remark;    ///< About what is under the mouse, in place of the tool's hint.
    bool showsGrid = false;

    QColor color() const { return objection.isEmpty() ? colors::ghost : colors::refused; }

    /// See-through blocks, reflected like real ones.
    void ghost(const BlockStore& blocks, const Mat4& matrix = Mat4(1.0));
    /// An outline that is faint where blocks hide it.
    void outline(const CellBox& box, const QColor& color, const Mat4& matrix = Mat4(1.0));
    /// Lights up one side of a box of cells.
    void plate(const CellBox& box, Side side, const Mat4& matrix = Mat4(1.0));
    /// Puts the box's extents beside it.
    void measure(const CellBox& box);
};

} // namespace sightline
