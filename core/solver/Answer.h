#pragma once

#include "rules/Moves.h"

namespace sightline {

enum class Verdict : std::uint8_t { Solvable, Unsolvable, Undecided };

/// What a search has found out about a level.
struct Answer {
    Verdict verdict = Verdict::Undecided;
    std::vector<Move> solution; ///< When solvable.
    bool optimal = false;       ///< No shorter solution exists.
    std::size_t lowerBound = 0; ///< No solution has fewer moves.
    /// When unsolvable, unless for want of a start or a goal: the furthest stage that any play reaches. If
    /// the budget ran out first, it is a stage that no play gets past, and an earlier one may fail too.
    std::optional<StageIndex> failedStage;

    friend bool operator==(const Answer&, const Answer&) = default;
};

} // namespace sightline
