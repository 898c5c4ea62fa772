#pragma once

#include "checks/Problem.h"
#include "solver/Answer.h"
#include "solver/Budget.h"

namespace sightline {

struct CheckReport {
    Problems problems;                   ///< Gravest first, and dismissed ones too.
    std::vector<std::string> unfinished; ///< The codes of the checks that could not tell all.
};

struct CheckOptions {
    /// If not, only the checks that need no search are made, and the rest are not counted as unfinished.
    bool searches = true;
    /// Called with what is known so far, before each search.
    std::function<void(const CheckReport&)> onProgress;
};

/// Makes every check, given the solver's answer for the level. The searches share the budget's time. The
/// other checks end early only if it is stopped.
CheckReport runChecks(const Level& level, const Answer& answer, const Budget& budget = {},
                      const CheckOptions& options = {});

} // namespace sightline
