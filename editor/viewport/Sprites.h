#pragma once

#include "level/GameType.h"

#include <QImage>
#include <QRectF>
#include <vector>

namespace sightline {

/// The small pictures that overlays are made of.
enum class Sprite : std::uint8_t { Solid, Disc, Ring, Walker, Flag, FirstTypeIcon };

constexpr Sprite spriteOf(GameType::Icon icon) {
    return static_cast<Sprite>(static_cast<int>(Sprite::FirstTypeIcon) + static_cast<int>(icon));
}

/// One image that holds every sprite, and the glyphs that have been asked for. Shapes and letters are white.
/// All of this is for the UI thread alone.
const QImage& spriteAtlas();

/// Where a picture lies in the atlas, from 0 to 1, with y down. It is square on the image.
QRectF atlasRect(Sprite sprite);

/// A line in any script, laid out. Lengths are shares of its height.
struct ShapedText {
    struct Glyph {
        QRectF inAtlas;
        QPointF centre;  ///< Right of and above the middle of the line.
        double size = 1; ///< Of its square.
    };

    std::vector<Glyph> glyphs;
    double width = 0;
};

/// It may add to the atlas. Valid until the next call.
const ShapedText& shapedText(const QString& text);

} // namespace sightline
