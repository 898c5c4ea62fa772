#pragma once

#include "project/ProjectFile.h"

namespace sightline {

/// One of a project's exports, worked out.
class ExportTarget {
public:
    /// Throws `FormatError` if it makes no sense.
    ExportTarget(const Project& project, const ProjectExport& wanted);

    const Format& format() const { return *format_; }
    const WriteOptions& options() const { return options_; }
    /// Tells its format and options from others.
    const QByteArray& recipe() const { return recipe_; }

    /// One file for all the levels, and not a folder.
    bool isPage() const { return format_->info().isAGame; }

    // As the project would list them.
    const QString& path() const { return path_; }
    QString pathOfLevel(std::size_t index) const;
    /// Of the list that tells a runtime the levels' order. Empty unless they are playable.
    QString pathOfGameFile() const;
    /// Without the companions, which only writing tells.
    QStringList allPaths() const;

private:
    const Format* format_;
    WriteOptions options_;
    QByteArray recipe_;
    QString path_;
    QStringList fileNames_;
};

} // namespace sightline
