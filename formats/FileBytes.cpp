#include "FileBytes.h"

#include "Diagnosis.h"
#include "FormatError.h"

#include <QFileInfo>

namespace sightline {
namespace {

FormatError writeErrorOf(const QSaveFile& file) {
    return FormatError("cannot be written: " + file.errorString(), {}, file.fileName());
}

} // namespace

QByteArray contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FormatError("cannot be read: " + file.errorString());
    }
    checkFileSize(file.size());
    QByteArray content;
    content.reserve(file.size());
    // A pipe does not know its size, so the limit is watched on the way too.
    constexpr qint64 portion = qint64{1} << 20;
    for (QByteArray more = file.read(portion); !more.isEmpty(); more = file.read(portion)) {
        content += more;
        checkFileSize(content.size());
    }
    if (file.error() != QFile::NoError) {
        throw FormatError("cannot be read: " + file.errorString());
    }
    return content;
}

void PendingFiles::add(const QString& path, const QByteArray& bytes) {
    // QSaveFile would replace a device or a pipe with an ordinary file.
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile()) {
        throw FormatError("cannot be written: it is not an ordinary file", {}, path);
    }
    QSaveFile& file = files_.emplace_back(path);
    // Qt 6.4's commit() overlooks a failure to write out its own buffer, so that is done here.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        throw writeErrorOf(file);
    }
}

void PendingFiles::commit() {
    for (QSaveFile& file : files_) {
        if (!file.commit()) {
            throw writeErrorOf(file);
        }
    }
}

} // namespace sightline
