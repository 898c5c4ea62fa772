#pragma once

#include "native/NativeWriter.h"
#include "project/ProjectFile.h"
#include "support/BuildFree.h"
#include "support/Files.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sightline::test {

/// A project "game/game.json" in a folder of its own, with the levels "levels/a.json" and so on, a page and a
/// folder to export.
class SmallProject {
public:
    explicit SmallProject(int levels = 3) {
        project.name = "Low Tide";
        project.exports = {{"html", "out/game.html"}, {"glb", "out/levels"}};
        for (int index = 0; index < levels; ++index) {
            project.levels << QString("levels/%1.json").arg(QChar('a' + index));
            Level level = ferryLevel();
            level.name = "Level " + std::to_string(index + 1);
            put(project.levels.last(), level);
        }
        save();
    }

    QString path(const QString& listed = "game.json") const {
        return QDir::cleanPath(root_.filePath("game/" + listed));
    }
    void put(const QString& listed, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(listed)).path());
        writeFile(path(listed), bytes);
    }
    void put(const QString& listed, const Level& level) const { put(listed, writeNative(level).bytes); }
    void save() const { put("game.json", writeProject(project)); }
    ProjectFile load() const { return loadProject(path()); }

    /// Every file in and beside its folder, but for Sightline's own.
    std::map<QString, QByteArray> files() const {
        std::map<QString, QByteArray> all;
        for (QDirIterator each(root_.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString file = each.next();
            all[QDir(path(".")).relativeFilePath(file)] = readFile(file);
        }
        return all;
    }

    Project project;

private:
    QTemporaryDir root_;
};

} // namespace sightline::test
