#pragma once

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
LoadedLevel loadLevel(const QString& path, ReadOptions options = {});

/// The same for bytes from elsewhere, such as the clipboard.
LoadedLevel readLevel(const QByteArray& bytes, const ReadOptions& options = {});

/// Writes the file and its companions, each atomically: after a failure or a crash a file is the old one
/// or the new one, whole. A symbolic link is followed, and the permissions of an earlier file are kept.
Warnings saveLevel(const Level& level, const QString& path, const Format& format, WriteOptions options = {});

} // namespace sightline
