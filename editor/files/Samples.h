#pragma once

#include <QFileInfo>

namespace sightline {

/// The levels that are built into the program, easiest first.
QFileInfoList sampleFiles();

/// Whether it is one of those, or an unchanged copy in a folder of the same name, as is installed.
bool isSample(const QFileInfo& file);

} // namespace sightline
