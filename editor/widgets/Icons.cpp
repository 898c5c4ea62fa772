#include "widgets/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace sightline {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1.0);
        QSvgRenderer renderer(QByteArray(svg_).replace("currentColor", ink.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray svg_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    QFile file(u":/icons/%1.svg"_qs.arg(name));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("There is no icon called %s.", qUtf8Printable(name));
    }
    return QIcon(new ThemedIconEngine(file.readAll()));
}

} // namespace sightline
