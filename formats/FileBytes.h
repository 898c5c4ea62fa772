#pragma once

#include <QSaveFile>
#include <list>

namespace sightline {

// Bytes to and from files. Everything here throws `FormatError`.

QByteArray contentOf(const QString& path);

/// Hexadecimal digits that tell one content from another.
QByteArray digestOf(const QByteArray& bytes);
/// Throws nothing, and is empty where there is no ordinary file to read.
QByteArray digestOfFile(const QString& path);

/// Files that replace their old versions only once all of them are written, down to the disk.
class PendingFiles {
public:
    void add(const QString& path, const QByteArray& bytes);
    void commit();

private:
    std::list<QSaveFile> files_;
};

} // namespace sightline
