#include "files/Samples.h"

#include "FileBytes.h"
#include "project/ProjectFile.h"
#include "safety/StorageFolder.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

QDir samplesFolder() {
    return {u":/samples"_s};
}

} // namespace

QFileInfoList sampleFiles() {
    QFileInfoList files = samplesFolder().entryInfoList({u"*.json"_s}, QDir::Files);
    std::ranges::sort(files, {},
                      [](const QFileInfo& file) { return file.baseName().section(u'-', 0, 0).toInt(); });
    return files;
}

bool isSample(const QFileInfo& file) {
    return file.absoluteDir().dirName() == samplesFolder().dirName() &&
           samplesFolder().exists(file.fileName()) &&
           digestOfFile(file.filePath()) == digestOfFile(samplesFolder().filePath(file.fileName()));
}

QString sampleGameFile() {
    return u":/game/game.json"_s;
}

QString ownCopyOfSampleGame() {
    return storageFolder(u"game"_s).filePath(u"game.json"_s);
}

QString writableCopyOfProject(const QString& path) {
    if (QFileInfo(path).isWritable() || digestOfFile(path) != digestOfFile(sampleGameFile())) {
        return path;
    }
    const ProjectFile original = loadProject(sampleGameFile());
    QString copy = ownCopyOfSampleGame();
    const QDir folder = QFileInfo(copy).dir();
    if (!QFileInfo::exists(copy)) {
        std::vector<FileContent> files;
        for (const QString& listed : original.project.levels) {
            makeFolder(QFileInfo(folder.filePath(listed)).dir());
            if (!QFileInfo::exists(folder.filePath(listed))) {
                files.push_back({folder.filePath(listed), contentOf(original.folder.pathOf(listed))});
            }
        }
        files.push_back({copy, original.bytes});
        writeFiles(files);
    }
    return copy;
}

} // namespace sightline
