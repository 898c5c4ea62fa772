#include "ImageOptions.h"

namespace sightline {

QList<QCommandLineOption> imageOptions() {
    return {{"size", "The picture's size in pixels (default 1280x720).", "WxH"},
            {"transparent", "Leave the picture's sky transparent."}};
}

std::optional<ImageOptions> imageOptionsOf(const QCommandLineParser& arguments) {
    ImageOptions options{.isTransparent = arguments.isSet("transparent")};
    if (arguments.isSet("size")) {
        const QStringList sides = arguments.value("size").toLower().split('x');
        options.size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
    }
    const bool fits = std::max(options.size.width(), options.size.height()) <= ImageOptions::longestSide;
    return fits && !options.size.isEmpty() ? std::optional(options) : std::nullopt;
}

QString badImageSize() {
    return QString("--size takes a width and a height from 1 to %1, such as 800x600.")
        .arg(ImageOptions::longestSide);
}

QString badImageName() {
    return "The picture is a PNG file, so its name must end in .png.";
}

} // namespace sightline
