#include "LevelFile.h"

#include "Diagnosis.h"
#include "FormatRegistry.h"

#include <QDir>
#include <QSaveFile>

#include <list>

namespace sightline {
namespace {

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

FormatError writeErrorOf(const QSaveFile& file) {
    return FormatError("cannot be written: " + file.errorString(), {}, file.fileName());
}

/// Files that replace their old versions only once all of them are written.
class PendingFiles {
public:
    void add(const QString& path, const QByteArray& bytes) {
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

    void commit() {
        for (QSaveFile& file : files_) {
            if (!file.commit()) {
                throw writeErrorOf(file);
            }
        }
    }

private:
    std::list<QSaveFile> files_;
};

} // namespace

LoadedLevel loadLevel(const QString& path) {
    try {
        return readLevel(contentOf(path));
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
}

LoadedLevel readLevel(const QByteArray& bytes) {
    checkFileSize(bytes.size());
    try {
        const Format* format = FormatRegistry::instance().readerFor(bytes);
        if (format == nullptr) {
            refuseUnrecognised(bytes);
        }
        auto [level, warnings] = format->read(bytes);
        return {std::move(level), format, std::move(warnings)};
    } catch (const FormatError&) {
        // A conflict shows as all sorts of faults, and is the one that the designer needs to hear of.
        checkForConflictMarkers(bytes);
        throw;
    }
}

Warnings saveLevel(const Level& level, const QString& path, const Format& format) {
    const QFileInfo target(path);
    WriteResult written;
    try {
        written = format.write(level, target.completeBaseName());
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
    PendingFiles files;
    for (const CompanionFile& companion : written.companions) {
        files.add(target.dir().filePath(companion.name), companion.bytes);
    }
    files.add(path, written.bytes);
    files.commit();
    return written.warnings;
}

} // namespace sightline
