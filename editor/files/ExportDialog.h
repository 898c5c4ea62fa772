#pragma once

#include "WriteOptions.h"
#include <QWidget>
#include <optional>

namespace sightline {

struct ExportSettings {
    WriteOptions options;
    bool isSelectionOnly = false;
};

/// Asks what a glTF file is to hold, and remembers that.
std::optional<ExportSettings> askForExportSettings(QWidget& parent, bool hasSelection);

} // namespace sightline
