#pragma once

#include "FormatError.h"
#include "project/LevelSummary.h"
#include "project/ProjectFile.h"

#include <QThread>

namespace sightline {

struct ShippingOptions {
    std::chrono::duration<double> timeLimit{10}; ///< For checking each level.
    std::size_t memoryLimit = Budget().memoryBytes;
    int threads = QThread::idealThreadCount();
    bool isForced = false; ///< It writes whatever the checks say, and leaves out the levels that it cannot.
    bool mayWriteOutside = false;
    bool isAfresh = false; ///< It takes nothing over from the last export.
    Progress progress;
};

/// An export would go outside the project's folder. Nothing has been written.
struct ExportOutside : FormatError {
    explicit ExportOutside(QStringList outside)
        : FormatError("is outside the project's folder", {}, outside.first()), paths(std::move(outside)) {}

    QStringList paths; ///< One for each such export, with links followed.
};

struct Shipment {
    std::vector<LevelSummary> levels; ///< One that cannot be exported counts as unreadable.
    bool isStopped = false;           ///< By a level. Then nothing is written.
    // As the project would list them.
    QStringList written;
    QStringList removed; ///< Of levels that have left the project.
    std::size_t unchanged = 0;
    Warnings warnings;

    /// The gravest of the levels'.
    Fitness fitness() const;
};

/// Checks every level, and brings each of the project's exports up to date. Throws `FormatError` and
/// `Cancelled`.
Shipment ship(const ProjectFile& file, const ShippingOptions& options = {});

} // namespace sightline
