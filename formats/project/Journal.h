#pragma once

#include "Format.h"
#include "project/ProjectFolder.h"

// Changing several of a project's files as one. The whole change goes into a journal before any file is
// touched, so whoever opens the project after a crash can end it.
namespace sightline {

struct FileChange {
    QString path; ///< As the project would list it.
    // None where there is no such file.
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
};

using FileChanges = std::vector<FileChange>;

/// What takes them back.
FileChanges reversed(FileChanges changes);

/// Makes all or none. Throws `FormatError`, also if a file is not as `before` says.
void changeTogether(const ProjectFolder& folder, const FileChanges& changes);

/// Completes the change that a journal holds, or takes it back if a file has since become something else. It
/// writes only levels and projects, and makes no file outside the folder. Tells what it did.
Warnings endBrokenOffChange(const ProjectFolder& folder);

} // namespace sightline
