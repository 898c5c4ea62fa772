#pragma once

#include <QSaveFile>
#include <list>

namespace sightline {

// Bytes to and from files. Everything here throws `FormatError`.

QByteArray contentOf(const QString& path);

/// Files that replace their old versions only once all of them are written.
class PendingFiles {
public:
    void add(const QString& path, const QByteArray& bytes);
    void commit();

private:
    std::list<QSaveFile> files_;
};

} // namespace sightline
