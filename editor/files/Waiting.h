#pragma once

#include "LevelFile.h"
#include "Progress.h"

#include <QWidget>
#include <functional>
#include <optional>

namespace sightline {

/// Does the work on another thread and returns when it has ended. If that takes more than a moment, a modal
/// dialog shows its progress and offers to cancel. False if it was cancelled; its other exceptions pass on.
bool runWithProgress(QWidget& parent, const QString& label, const std::function<void(const Progress&)>& work);

/// Reads a file that way, and asks how a mesh is to become blocks. None if the designer cancels. Throws
/// `FormatError`.
std::optional<LoadedLevel> loadWithProgress(QWidget& parent, const QString& path);

/// The same for writing. Cancelling leaves an earlier file as it was.
std::optional<Warnings> saveWithProgress(QWidget& parent, const Level& level, const QString& path,
                                         const Format& format, WriteOptions options = {});

} // namespace sightline
