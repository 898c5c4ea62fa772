#pragma once

#include "Progress.h"

#include <QFileInfo>
#include <QWidget>
#include <optional>
#include <vector>

namespace sightline {

// Choosing among recovery files, or among backups.

struct Version {
    QFileInfo file;
    QString name;
    std::size_t blockCount = 0;
};

/// Gives a file's name for the list, and its blocks. May throw `FormatError`.
using DescribeVersion = std::function<std::pair<QString, std::size_t>(const QString& file, const Progress&)>;

/// Files that cannot be read are left out, with a warning. Empty if the designer cancels.
std::vector<Version> readVersions(QWidget& parent, const QFileInfoList& files,
                                  const DescribeVersion& describe);

struct VersionChoice {
    std::vector<std::size_t> indices; ///< Empty if the designer leaves it for later.
    bool discards = false;
};

VersionChoice askWhatToRecover(QWidget& parent, const std::vector<Version>& versions);
std::optional<std::size_t> askWhatToRestore(QWidget& parent, const std::vector<Version>& versions);

} // namespace sightline
