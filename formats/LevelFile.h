#pragma once

#include "FileBytes.h"
#include "Format.h"
#include "FormatError.h"

// Levels to and from files. Each function throws `FormatError` and `Cancelled`, and may run on any thread.
namespace sightline {

struct LoadedLevel {
    Level level;
    const Format* format = nullptr; ///< What the content turned out to be.
    Warnings warnings;
    QByteArray digest; ///< Of the bytes.
};

/// Reads a file in any format, whatever its name.
LoadedLevel loadLevel(const QString& path, const ReadOptions& options = {});

/// The same for what has been read of that file already.
LoadedLevel readLevelOf(const QString& path, const QByteArray& bytes, const ReadOptions& options = {});

/// The same for a file that a project lists, which must be an ordinary one.
LoadedLevel loadListedLevel(const QString& path, const ReadOptions& options = {});

/// The same for bytes from elsewhere, such as the clipboard.
LoadedLevel readLevel(const QByteArray& bytes, const ReadOptions& options = {});

struct LevelFiles {
    std::vector<FileContent> files; ///< The companions, and last the main file.
    Warnings warnings;
};

/// What `saveLevel` would write. It touches nothing on the disk.
LevelFiles filesOf(const Level& level, const QString& path, const Format& format, WriteOptions options = {});

/// Writes the file and its companions, each atomically: after a failure or a crash a file is the old one
/// or the new one, whole. A symbolic link is followed, and the permissions of an earlier file are kept.
Warnings saveLevel(const Level& level, const QString& path, const Format& format,
                   const WriteOptions& options = {});

} // namespace sightline
