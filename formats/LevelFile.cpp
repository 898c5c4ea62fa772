#include "LevelFile.h"

#include "Diagnosis.h"
#include "FileBytes.h"
#include "FormatRegistry.h"
#include "text/Text.h"

#include <QDir>

namespace sightline {

LoadedLevel loadLevel(const QString& path, ReadOptions options) {
    options.folder = QFileInfo(path).absolutePath();
    options.baseName = QFileInfo(path).completeBaseName();
    try {
        return readLevel(contentOf(path), options);
    } catch (const MeshTooLarge& error) {
        throw MeshTooLarge(QString::fromUtf8(error.what()), {}, path);
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
}

LoadedLevel readLevel(const QByteArray& bytes, const ReadOptions& options) {
    checkFileSize(bytes.size());
    try {
        const QByteArray content = withoutCodeFence(bytes);
        const Format* format = FormatRegistry::instance().readerFor(content);
        if (format == nullptr) {
            refuseUnrecognised(content);
        }
        auto [level, warnings] = format->read(content, options);
        return {std::move(level), format, std::move(warnings), digestOf(bytes)};
    } catch (const FormatError&) {
        // A conflict shows as all sorts of faults, and is the one that the designer needs to hear of.
        checkForConflictMarkers(bytes);
        throw;
    }
}

Warnings saveLevel(const Level& level, const QString& path, const Format& format, WriteOptions options) {
    const QFileInfo target(path);
    options.baseName = target.completeBaseName();
    WriteResult written;
    try {
        written = format.write(level, options);
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
    PendingFiles files;
    for (const CompanionFile& companion : written.companions) {
        const QString beside = target.dir().filePath(companion.name);
        // Without the main file, it is no part of an earlier export.
        if (!target.exists() && QFileInfo::exists(beside) &&
            digestOfFile(beside) != digestOf(companion.bytes)) {
            throw FormatError("the export would replace this file; move it away, or choose another name", {},
                              beside);
        }
        files.add(beside, companion.bytes);
    }
    files.add(path, written.bytes);
    options.progress.report(1); // The last chance to cancel.
    files.commit();
    return written.warnings;
}

} // namespace sightline
