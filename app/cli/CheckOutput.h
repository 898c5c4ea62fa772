#pragma once

#include "Format.h"
#include "checks/Assessment.h"

namespace sightline::cli {

/// All that `check` has to say of one file.
struct Report {
    QString file;
    Level level;
    Assessment found;
    Warnings warnings;
    Warnings projectWarnings;
    QString failure; ///< Why it cannot be read. Empty if it can.
};

void print(const Report& report, bool asJson);

const char* nameOf(Verdict verdict);

} // namespace sightline::cli
