#include "project/ProjectPage.h"

#include "InParallel.h"
#include "LevelFile.h"
#include "web/Page.h"

namespace sightline {

WriteResult pageOfProject(const ProjectFile& file, const WriteOptions& options) {
    const QStringList& levels = file.project.levels;
    if (levels.empty()) {
        throw FormatError("the project has no level", {}, file.folder.projectFile());
    }
    const PageFrame frame(file.title(), PageFrame::Kind::Game);
    const auto elementOf = [&](std::size_t index) {
        const QString& listed = levels.at(static_cast<qsizetype>(index));
        const Progress progress{.stop = options.progress.stop};
        const LoadedLevel loaded = loadListedLevel(file.folder.pathOf(listed), {.progress = progress});
        try {
            WriteResult element = pageElementOf(
                loaded.level,
                {.levelFile = listed, .curveSegments = options.curveSegments, .progress = progress});
            element.warnings = aboutFile(listed, loaded.warnings + element.warnings +
                                                     warningIfUnwinnable(loaded.level, progress));
            return element;
        } catch (const FormatError& error) {
            throw error.inFile(file.folder.pathOf(listed));
        }
    };
    WriteResult page{frame.head};
    const auto append = [&](std::size_t /*index*/, const WriteResult& element) {
        page.bytes += element.bytes;
        page.warnings << element.warnings;
    };
    inParallel(static_cast<std::size_t>(levels.size()), elementOf, append, options.progress);
    page.bytes += frame.tail;
    return page;
}

} // namespace sightline
