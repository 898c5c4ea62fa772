#pragma once

#include "project/Project.h"
#include "project/ProjectFolder.h"

namespace sightline {

/// A project as it was read from the disk.
struct ProjectFile {
    ProjectFolder folder;
    Project project;
    QByteArray bytes;
    Warnings warnings;

    /// Its name, or else that of its file.
    QString title() const;
    QString pathOfLevel(qsizetype index) const { return folder.pathOf(project.levels.at(index)); }
};

/// Each with the name of the level that it concerns.
Warnings aboutFile(const QString& file, Warnings warnings);

/// By its content. False for what cannot be read, or is no ordinary file.
bool isProjectFile(const QString& path);

/// It first ends a change that was broken off, and reads no level. Throws `FormatError`.
ProjectFile loadProject(const QString& path);

} // namespace sightline
