#include "project/ProjectFolder.h"

#include "FileBytes.h"
#include "FormatError.h"

#include <filesystem>

namespace sightline {

ProjectFolder::ProjectFolder(const QString& projectFile)
    : file_(QFileInfo(projectFile).isSymLink() ? realPathOf(projectFile) : projectFile),
      folder_(QFileInfo(file_).dir()) {}

QString ProjectFolder::pathOf(const QString& listed) const {
    // Cleaning would take ".." back along a symbolic link, and not up from where that leads.
    return folder_.path() == "." ? listed : folder_.filePath(listed);
}

QString ProjectFolder::listingOf(const QString& path) const {
    const QFileInfo file(path);
    const QString plain = folder_.relativeFilePath(file.absoluteFilePath());
    return !plain.startsWith("../")
               ? plain
               : QDir(realPathOf(folder_.path()))
                     .relativeFilePath(realPathOf(file.absolutePath()) + '/' + file.fileName());
}

bool ProjectFolder::holds(const QString& path) const {
    const QString way = QDir(realPathOf(folder_.path())).relativeFilePath(realPathOf(path));
    return way != ".." && !way.startsWith("../") && QDir::isRelativePath(way);
}

QString ProjectFolder::workFile(const QString& ending) const {
    return pathOf(".sightline/" + QFileInfo(file_).fileName() + ending);
}

void ProjectFolder::makeWorkFolder() const {
    const QString ignore = pathOf(".sightline/.gitignore");
    if (!holds(ignore)) {
        throw FormatError("leads out of the project's folder", {}, pathOf(".sightline"));
    }
    makeFolder(pathOf(".sightline"));
    if (!QFileInfo::exists(ignore)) {
        writeFiles({{ignore, "*\n"}});
    }
}

QString realPathOf(const QString& path) {
    // A link to a file that is not there yet is followed by a write, and by no canonical path.
    QFileInfo file(path);
    for (int links = 0; links < 40 && file.isSymLink() && !file.exists(); ++links) {
        file.setFile(file.symLinkTarget());
    }
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(file.filesystemFilePath(), error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole, error);
    return QDir::cleanPath(QFileInfo(error ? whole : real).filePath());
}

} // namespace sightline
