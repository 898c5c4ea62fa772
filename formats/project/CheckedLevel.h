#pragma once

#include "project/ExportLedger.h"
#include "project/ProjectFile.h"
#include "project/ShippingOptions.h"

namespace sightline {

/// A level as an export found it.
struct CheckedLevel {
    QByteArray bytes;
    QByteArray source; ///< Of what is made of it.
    LevelSummary summary;
};

/// In the project's order. One that has passed `earlier` is not checked again, and those that pass are noted
/// in `ledger`. Throws `Cancelled`.
std::vector<CheckedLevel> checkLevelsToShip(const ProjectFile& file, const ShippingOptions& options,
                                            const ExportLedger& earlier, ExportLedger& ledger);

} // namespace sightline
