#include "FileBytes.h"

#include "Diagnosis.h"
#include "FormatError.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <cerrno>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sightline {
namespace {

FormatError writeErrorOf(const QSaveFile& file) {
    // For some faults Qt has only "Unknown error".
    return FormatError("cannot be written: " + (errno != 0 ? qt_error_string(errno) : file.errorString()), {},
                       file.fileName());
}

/// QSaveFile does this too, but overlooks a failure, and some disks report being full only here.
void syncToDisk([[maybe_unused]] const QSaveFile& file, [[maybe_unused]] const QFileInfo& earlier) {
#ifdef Q_OS_UNIX
    if (earlier.exists()) { // Only root may keep another's ownership.
        [[maybe_unused]] const bool isKept =
            fchown(file.handle(), earlier.ownerId(), earlier.groupId()) == 0 ||
            fchown(file.handle(), getuid(), earlier.groupId()) == 0;
    }
    if (fsync(file.handle()) != 0 && errno != EINVAL) {
        throw FormatError("cannot be written: " + qt_error_string(), {}, file.fileName());
    }
#endif
}

/// So that the file's new name outlasts a power cut.
void syncFolderOf([[maybe_unused]] const QSaveFile& file) {
#ifdef Q_OS_UNIX
    const int folder =
        open(QFile::encodeName(QFileInfo(file.fileName()).canonicalPath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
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

QByteArray contentOfOrdinaryFile(const QString& path) {
    if (const QFileInfo file(path); file.exists() && !file.isFile()) {
        throw FormatError("cannot be read: it is not an ordinary file");
    }
    return contentOf(path);
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : QByteArray();
}

void makeFolder(const QDir& folder) {
    std::error_code error; // QDir::mkpath does not tell why it failed.
    std::filesystem::create_directories(folder.filesystemPath(), error);
    if (error) {
        throw FormatError("cannot be made: " + QString::fromLocal8Bit(error.message()), {}, folder.path());
    }
}

void PendingFiles::add(const QString& path, const QByteArray& bytes) {
    const QFileInfo existing(path);
    // QSaveFile would replace a device or a pipe with an ordinary file.
    if (existing.exists() && !existing.isFile()) {
        throw FormatError("cannot be written: it is not an ordinary file", {}, path);
    }
    // The mark counts for root too.
    if (existing.exists() &&
        !(existing.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
        throw FormatError("cannot be written: it is read-only", {}, path);
    }
    if (!existing.dir().exists()) {
        throw FormatError("cannot be written: its folder does not exist", {}, path);
    }
    QSaveFile& file = files_.emplace_back(path);
    errno = 0;
    // Qt 6.4's commit() overlooks a failure to write out its own buffer, so that is done here.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        throw writeErrorOf(file);
    }
    syncToDisk(file, existing);
}

void PendingFiles::commit() {
    for (QSaveFile& file : files_) {
        if (!file.commit()) {
            throw writeErrorOf(file);
        }
        syncFolderOf(file);
    }
}

void writeFiles(const std::vector<FileContent>& files, const Progress& progress) {
    PendingFiles pending;
    for (const auto& [path, bytes] : files) {
        pending.add(path, bytes);
    }
    progress.report(1);
    pending.commit();
}

} // namespace sightline
