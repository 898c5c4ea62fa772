#pragma once

#include "checks/Problem.h"
#include "rules/Skills.h"
#include "solver/Answer.h"
#include "study/Difficulty.h"
#include "work/Budget.h"

namespace sightline {

/// The problems that a check lists in one go, and as many dismissed ones. The rest are their `others`.
inline constexpr std::size_t mostListedProblems = 32;

enum class IntentVerdict : std::uint8_t {
    Unknown, ///< The search was cut short, or no win is known.
    Kept,    ///< By every win.
    Avoided, ///< A problem has the play.
};

struct CheckReport {
    Problems problems;                   ///< Gravest first, and dismissed ones too.
    std::vector<std::string> unfinished; ///< The codes of the checks that could not tell all.
    /// One for each of the level's intents.
    std::vector<IntentVerdict> intents;
    // None until they are known for sure.
    std::optional<Skills> needs; ///< What every win uses.
    std::optional<Difficulty> difficulty;
};

struct CheckOptions {
    /// If not, only the checks that need no search are made, and the rest are not counted as unfinished.
    bool searches = true;
    /// Called with what is known so far, before each search.
    std::function<void(const CheckReport&)> onProgress;
    /// If not, no time goes into finding quick fixes and trying them out.
    bool offersFixes = true;
    /// If not, the needs and the difficulty are left out, and not counted as unfinished.
    bool measures = true;
    /// The levels of its project, as that lists them. Without these, a reference to a level is not checked.
    std::optional<std::set<std::string>> projectLevels;
};

/// Makes every check, given the solver's answer for the level. They all share the budget, and one that it
/// cuts short is named as unfinished. Each may do some milliseconds of work past the deadline.
CheckReport runChecks(const Level& level, const Answer& answer, const Budget& budget = {},
                      const CheckOptions& options = {});

} // namespace sightline
