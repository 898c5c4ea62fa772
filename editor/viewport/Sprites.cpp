#include "viewport/Sprites.h"

#include "widgets/Icons.h"

#include <QFile>
#include <QGlyphRun>
#include <QHash>
#include <QPainter>
#include <QSvgRenderer>
#include <QTextLayout>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

constexpr QSize atlasSize{1024, 2048};
constexpr int spriteSize = 192;
constexpr int spriteRows = 3;
constexpr int glyphSize = 64;
constexpr int gutter = 8; // Keeps the smaller mipmaps of neighbours apart.
constexpr int glyphsPerRow = atlasSize.width() / glyphSize;
constexpr int glyphPlaces = glyphsPerRow * ((atlasSize.height() - spriteRows * spriteSize) / glyphSize);
constexpr qsizetype longestLabel = 120;

QRectF pixelsOf(Sprite sprite) {
    const auto [row, column] = std::div(static_cast<int>(sprite), atlasSize.width() / spriteSize);
    return QRectF(column * spriteSize, row * spriteSize, spriteSize, spriteSize)
        .adjusted(gutter, gutter, -gutter, -gutter);
}

QRectF normalised(const QRectF& pixels) {
    return QTransform::fromScale(1.0 / atlasSize.width(), 1.0 / atlasSize.height()).mapRect(pixels);
}

void paintSprites(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(pixelsOf(Sprite::Solid), Qt::white);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(pixelsOf(Sprite::Disc).adjusted(gutter, gutter, -gutter, -gutter));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 3 * gutter));
    painter.drawEllipse(pixelsOf(Sprite::Ring).adjusted(2 * gutter, 2 * gutter, -2 * gutter, -2 * gutter));
    QSvgRenderer(u":/sprites/walker.svg"_s).render(&painter, pixelsOf(Sprite::Walker));
    QSvgRenderer(u":/sprites/flag.svg"_s).render(&painter, pixelsOf(Sprite::Flag));
    for (std::size_t index = 0; index < GameType::iconNames.size(); ++index) {
        const auto icon = static_cast<GameType::Icon>(index);
        QFile file(u":/icons/%1.svg"_s.arg(iconNameOf(icon)));
        if (file.open(QIODevice::ReadOnly)) {
            QSvgRenderer(file.readAll().replace("currentColor", "#fff").replace(R"("1.6")", R"("2.1")"))
                .render(&painter, pixelsOf(spriteOf(icon)));
        }
    }
}

class Atlas {
public:
    Atlas() {
        image_.fill(Qt::transparent);
        QPainter painter(&image_);
        paintSprites(painter);
        painter.end();
        // Each new glyph makes every view upload the image again, so the usual ones come first and stay.
        for (char16_t code = u'!'; code <= u'~'; ++code) {
            shape(QChar(code));
        }
        lasting_ = places_;
    }

    const QImage& image() const { return image_; }

    const ShapedText& textOf(const QString& text) {
        if (!texts_.contains(text)) {
            const QString line = text.size() > longestLabel ? text.left(longestLabel) + u'…' : text;
            constexpr qsizetype mostTexts = 4'096;
            // A letter may take two glyphs.
            if (const auto unusual = std::ranges::count_if(line, [](QChar letter) { return letter > u'~'; });
                places_.size() + 2 * unusual > glyphPlaces || texts_.size() > mostTexts) {
                places_ = lasting_;
                texts_.clear();
            }
            texts_[text] = shape(line);
        }
        return texts_[text];
    }

private:
    using GlyphKey = std::pair<QString, quint32>; ///< The font's family and style, and the glyph in it.

    ShapedText shape(const QString& text) {
        QFont font;
        font.setBold(true);
        font.setPixelSize(glyphSize * 3 / 4);
        QTextLayout layout(text, font);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        const QFontMetricsF metrics(font);
        const QPointF middle(line.naturalTextRect().center().x(),
                             line.ascent() - (metrics.ascent() - metrics.descent()) / 2);
        ShapedText shaped{.width = line.naturalTextWidth() / glyphSize};
        for (const QGlyphRun& run : layout.glyphRuns()) {
            for (qsizetype index = 0; index < run.glyphIndexes().size(); ++index) {
                const quint32 glyph = run.glyphIndexes().at(index);
                const QRectF ink = run.rawFont().boundingRect(glyph);
                if (!ink.isEmpty()) {
                    const double size =
                        std::max(1.0, std::max(ink.width(), ink.height()) / (glyphSize - gutter));
                    const QPointF centre = (run.positions().at(index) + ink.center() - middle) / glyphSize;
                    shaped.glyphs.push_back(
                        {normalised(placeOf(run.rawFont(), glyph, size)), {centre.x(), -centre.y()}, size});
                }
            }
        }
        return shaped;
    }

    QRectF placeOf(const QRawFont& font, quint32 glyph, double size) {
        const GlyphKey key(font.familyName() + font.styleName(), glyph);
        if (!places_.contains(key)) {
            const auto [row, column] =
                std::div(std::min(static_cast<int>(places_.size()), glyphPlaces - 1), glyphsPerRow);
            const QRectF place = places_[key] =
                QRect(column * glyphSize, spriteRows * spriteSize + row * glyphSize, glyphSize, glyphSize);
            QPainter painter(&image_);
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.fillRect(place, Qt::transparent);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
            painter.setPen(Qt::white);
            painter.translate(place.center());
            painter.scale(1 / size, 1 / size);
            QGlyphRun one;
            one.setRawFont(font);
            one.setGlyphIndexes({glyph});
            one.setPositions({-font.boundingRect(glyph).center()});
            painter.drawGlyphRun({}, one);
        }
        return places_[key];
    }

    QImage image_{atlasSize, QImage::Format_RGBA8888_Premultiplied};
    QHash<GlyphKey, QRectF> places_;
    QHash<GlyphKey, QRectF> lasting_;
    QHash<QString, ShapedText> texts_;
};

Atlas& sharedAtlas() {
    static Atlas atlas;
    return atlas;
}

} // namespace

const QImage& spriteAtlas() {
    return sharedAtlas().image();
}

QRectF atlasRect(Sprite sprite) {
    return normalised(pixelsOf(sprite));
}

const ShapedText& shapedText(const QString& text) {
    return sharedAtlas().textOf(text);
}

} // namespace sightline
