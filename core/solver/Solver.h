#pragma once

#include "solver/Answer.h"
#include "solver/Budget.h"

namespace sightline {

/// Finds the fewest moves that win the level, or the stage that no play gets past.
Answer solve(const Level& level, const Budget& budget = {});

} // namespace sightline
