#include "LevelFile.h"

#include "Diagnosis.h"
#include "FileBytes.h"
#include "FormatRegistry.h"
#include "text/Text.h"

#include <QDir>

namespace sightline {

namespace {

LoadedLevel levelFrom(const QString& path, const std::function<QByteArray(const QString&)>& content,
                      ReadOptions options) {
    options.folder = QFileInfo(path).absolutePath();
    options.baseName = QFileInfo(path).completeBaseName();
    try {
        return readLevel(content(path), options);
    } catch (const MeshTooLarge& error) {
        throw MeshTooLarge(QString::fromUtf8(error.what()), {}, path);
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
}

} // namespace

LoadedLevel loadLevel(const QString& path, const ReadOptions& options) {
    return levelFrom(path, contentOf, options);
}

LoadedLevel readLevelOf(const QString& path, const QByteArray& bytes, const ReadOptions& options) {
    return levelFrom(path, [&](const QString& /*path*/) { return bytes; }, options);
}

LoadedLevel loadListedLevel(const QString& path, const ReadOptions& options) {
    return levelFrom(path, contentOfOrdinaryFile, options);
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

LevelFiles filesOf(const Level& level, const QString& path, const Format& format, WriteOptions options) {
    const QFileInfo target(path);
    options.baseName = target.completeBaseName();
    WriteResult written;
    try {
        written = format.write(level, options);
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
    LevelFiles made{{}, written.warnings};
    for (const CompanionFile& companion : written.companions) {
        made.files.push_back({target.dir().filePath(companion.name), companion.bytes});
    }
    made.files.push_back({path, written.bytes});
    return made;
}

Warnings saveLevel(const Level& level, const QString& path, const Format& format,
                   const WriteOptions& options) {
    const LevelFiles made = filesOf(level, path, format, options);
    // Without the main file, a companion is no part of an earlier export.
    if (!QFileInfo::exists(path)) {
        for (const auto& [beside, bytes] : made.files) {
            if (QFileInfo::exists(beside) && digestOfFile(beside) != digestOf(bytes)) {
                throw FormatError("the export would replace this file; move it away, or choose another name",
                                  {}, beside);
            }
        }
    }
    writeFiles(made.files, options.progress);
    return made.warnings;
}

} // namespace sightline
