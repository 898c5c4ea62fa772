#include "web/Page.h"

#include "FormatError.h"
#include "gltf/GltfFormat.h"
#include "solver/Solver.h"

#include <QFile>
#include <QFileInfo>

namespace sightline {

namespace {

QByteArray escaped(const QString& text) {
    return text.toHtmlEscaped().toUtf8();
}

} // namespace

QString titleOf(const Level& level, const QString& file) {
    return level.name.empty() ? QFileInfo(file).completeBaseName() : QString::fromStdString(level.name);
}

WriteResult pageElementOf(const Level& level, const WriteOptions& options) {
    WriteResult result = GltfFormat(GltfFormat::Container::Binary)
                             .write(level, {.curveSegments = options.curveSegments,
                                            .isPlayable = true,
                                            .progress = options.progress});
    result.bytes =
        R"(<script type="application/octet-stream" class="sightline-level" data-file=")" +
        escaped(options.levelFile) + R"(" data-name=")" + escaped(titleOf(level, options.levelFile)) +
        R"(" data-packing="deflate">)" +
        qCompress(result.bytes).sliced(4).toBase64() + // Qt puts the length before the zlib stream.
        "</script>\n";
    return result;
}

Warnings warningIfUnwinnable(const Level& level, const Progress& progress) {
    const Answer answer =
        solve(level, Budget::lasting(std::chrono::seconds(1), progress.stop), {.enough = anyLength});
    return answer.verdict == Verdict::Unsolvable ? Warnings{"the level cannot be won"} : Warnings();
}

PageFrame::PageFrame(const QString& title, Kind kind) {
    QFile file(":/web/page.html");
    if (!file.open(QIODevice::ReadOnly)) {
        throw FormatError(
            "this Sightline was built without the web page, which needs Node.js; build it with ./run, "
            "or run 'npm ci && npm run build' in runtimes/web before CMake");
    }
    const QByteArray page = file.readAll().replace("<!--sightline-title-->", escaped(title));
    constexpr QByteArrayView marker("<!--sightline-levels-->");
    head = page.first(page.indexOf(marker));
    tail = page.sliced(head.size() + marker.size());
    if (kind == Kind::Game) {
        head += R"(<meta name="sightline-game" content=")" + escaped(title) + "\">\n";
    }
}

} // namespace sightline
