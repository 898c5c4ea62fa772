#pragma once

#include <QCommandLineParser>
#include <QSize>
#include <optional>

namespace sightline {

/// How a picture of a level is to be drawn.
struct ImageOptions {
    static constexpr int longestSide = 8'192;

    QSize size{1280, 720};
    bool isTransparent = false;
};

// The same on both programs' command lines.
QList<QCommandLineOption> imageOptions();
/// None if the size is bad.
std::optional<ImageOptions> imageOptionsOf(const QCommandLineParser& arguments);
QString badImageSize();

QString badImageName();

} // namespace sightline
