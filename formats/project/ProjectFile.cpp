#include "project/ProjectFile.h"

#include "FileBytes.h"
#include "FormatError.h"
#include "project/Journal.h"

namespace sightline {

QString ProjectFile::title() const {
    return project.name.trimmed().isEmpty() ? QFileInfo(folder.projectFile()).completeBaseName()
                                            : project.name;
}

Warnings aboutFile(const QString& file, Warnings warnings) {
    std::ranges::for_each(warnings, [&](QString& warning) { warning.prepend(file + ": "); });
    return warnings;
}

bool isProjectFile(const QString& path) {
    try {
        if (!QFileInfo(path).isFile()) {
            return false;
        }
        // A big level is not to be read twice, and names its format at the top.
        constexpr qint64 heading = 256;
        QFile file(path);
        const bool isLevel =
            file.open(QIODevice::ReadOnly) && file.read(heading).contains(R"("format": "sightline-level")");
        return !isLevel && isProject(contentOf(path));
    } catch (const FormatError&) {
        return false;
    }
}

ProjectFile loadProject(const QString& path) {
    ProjectFile file{ProjectFolder(path)};
    const Warnings recovery = endBrokenOffChange(file.folder);
    try {
        file.bytes = contentOf(path);
        file.project = readProject(file.bytes, file.warnings);
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
    file.warnings << recovery;
    return file;
}

} // namespace sightline
