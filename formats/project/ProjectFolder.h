#pragma once

#include <QDir>

namespace sightline {

/// Where a project's file lies, and so what its paths mean.
class ProjectFolder {
public:
    explicit ProjectFolder(const QString& projectFile);

    const QString& projectFile() const { return file_; }
    /// For a path that the project lists. It is relative if that of the project file was.
    QString pathOf(const QString& listed) const;
    /// How the project would list the file.
    QString listingOf(const QString& path) const;
    /// Whether writing there stays within the folder, wherever symbolic links lead.
    bool holds(const QString& path) const;

    /// For one of Sightline's own files about the project, in a folder that git passes over.
    QString workFile(const QString& ending) const;
    /// Throws `FormatError`.
    void makeWorkFolder() const;

private:
    QString file_;
    QDir folder_;
};

/// The place that a write to the path would go to.
QString realPathOf(const QString& path);

} // namespace sightline
