#pragma once

#include "ImageOptions.h"
#include "ReadOptions.h"
#include "WriteOptions.h"
#include <QWidget>

namespace sightline {

// The questions that come with importing and exporting. Each remembers its answers.

struct ExportSettings {
    WriteOptions options;
    bool isSelectionOnly = false;
};

std::optional<ExportSettings> askForExportSettings(QWidget& parent, bool hasSelection);
std::optional<ImageOptions> askForImageOptions(QWidget& parent);
std::optional<Voxelising> askForVoxelising(QWidget& parent, const QString& fileName);

} // namespace sightline
