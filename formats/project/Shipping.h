#pragma once

#include "project/LevelSummary.h"
#include "project/ProjectFile.h"
#include "project/ShippingOptions.h"

namespace sightline {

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
