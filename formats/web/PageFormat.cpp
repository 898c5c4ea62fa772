#include "web/PageFormat.h"

#include "web/Page.h"

namespace sightline {

PageFormat::PageFormat()
    : Format({.id = "html",
              .name = "Web page that plays",
              .extensions = {"html", "htm"},
              .writes = true,
              .hasCurves = true,
              .usualSegments = 2 * defaultCurveSegments, // A page is seen as it is, and large.
              .isAGame = true}) {}

WriteResult PageFormat::write(const Level& level, const WriteOptions& options) const {
    const PageFrame frame(titleOf(level, options.levelFile), PageFrame::Kind::Level);
    WriteResult result = pageElementOf(level, options);
    result.warnings << warningIfUnwinnable(level, options.progress);
    result.bytes = frame.head + result.bytes + frame.tail;
    return result;
}

} // namespace sightline
