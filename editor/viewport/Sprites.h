#pragma once

#include <QImage>
#include <QRectF>

namespace sightline {

/// The small pictures that overlays are made of.
enum class Sprite : std::uint8_t { Solid, Disc, Ring, Walker, Flag };

/// One image that holds every sprite and the printable ASCII characters. Shapes and letters are white.
const QImage& spriteAtlas();

/// Where a picture lies in the atlas, from 0 to 1, with y down. Each is square.
QRectF atlasRect(Sprite sprite);
QRectF atlasRect(QChar character);

/// How far the character moves the pen, as a share of its square.
double advanceOf(QChar character);

} // namespace sightline
