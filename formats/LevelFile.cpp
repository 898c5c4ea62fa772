#include "LevelFile.h"

#include "FormatRegistry.h"

#include <QDir>
#include <QSaveFile>

#include <list>

namespace sightline {
namespace {

void checkSize(qint64 size) {
    if (size > maxFileSize) {
        throw FormatError(QString("the file is over the limit of %1 MiB").arg(maxFileSize >> 20));
    }
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FormatError("cannot be read: " + file.errorString());
    }
    checkSize(file.size());
    QByteArray content;
    content.reserve(file.size());
    // A pipe does not know its size, so the limit is watched on the way too.
    constexpr qint64 portion = qint64{1} << 20;
    for (QByteArray more = file.read(portion); !more.isEmpty(); more = file.read(portion)) {
        content += more;
        checkSize(content.size());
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
    checkSize(bytes.size());
    const Format* format = FormatRegistry::instance().readerFor(bytes);
    if (format == nullptr) {
        throw FormatError("this is in no format that Sightline reads");
    }
    auto [level, warnings] = format->read(bytes);
    return {std::move(level), format, std::move(warnings)};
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
