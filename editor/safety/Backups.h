#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace sightline {

// Copies of what a level's file has held, in the editor's own folder. Any thread may call.

struct BackupLimits {
    qsizetype perFile = 30;
    qint64 totalBytes = qint64{512} << 20; ///< Of all files together.
};

/// Keeps the bytes as what the file held at that time, and drops those kept longest if there are too many.
/// Throws `FormatError`.
void keepBackup(const QString& path, const QByteArray& bytes, const QDateTime& time,
                const BackupLimits& limits = {});

/// The newest first. Each has the time of its save as its own.
QFileInfoList backupsOf(const QString& path);

} // namespace sightline
