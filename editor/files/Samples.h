#pragma once

#include <QFileInfo>

namespace sightline {

/// The levels that are built into the program, easiest first.
QFileInfoList sampleFiles();

/// Whether it is one of those, or an unchanged copy in a folder of the same name, as is installed.
bool isSample(const QFileInfo& file);

/// The project that is built into the program.
QString sampleGameFile();
/// It need not exist.
QString ownCopyOfSampleGame();

/// For that, or an installed copy that cannot be written: the designer's own copy, which is made if it is not
/// there. Any other path comes back as it is. Throws `FormatError`.
QString writableCopyOfProject(const QString& path);

} // namespace sightline
