#pragma once

#include "Progress.h"

#include <QDir>
#include <QSaveFile>
#include <list>
#include <vector>

namespace sightline {

// Bytes to and from files. Everything here throws `FormatError`.

QByteArray contentOf(const QString& path);
/// For a path that another file names. A pipe or a device there could keep a reader waiting for ever.
QByteArray contentOfOrdinaryFile(const QString& path);

/// Hexadecimal digits that tell one content from another.
QByteArray digestOf(const QByteArray& bytes);
/// Throws nothing, and is empty where there is no ordinary file to read.
QByteArray digestOfFile(const QString& path);

/// With its parents, unless it is there.
void makeFolder(const QDir& folder);

/// Files that replace their old versions only once all of them are written, down to the disk.
class PendingFiles {
public:
    void add(const QString& path, const QByteArray& bytes);
    void commit();

private:
    std::list<QSaveFile> files_;
};

struct FileContent {
    QString path;
    QByteArray bytes;
};

/// As `PendingFiles`. It may be cancelled until the first file is replaced.
void writeFiles(const std::vector<FileContent>& files, const Progress& progress = {});

} // namespace sightline
