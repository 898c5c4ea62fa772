#pragma once

#include "FormatError.h"
#include "Progress.h"
#include "work/Budget.h"

#include <QStringList>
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

} // namespace sightline
