#pragma once

#include "level/Wiring.h"
#include "rules/Plan.h"
#include "work/Budget.h"

namespace sightline {

/// Those of the fixtures at which no play lets the walker arrive. One that sets off by itself may take any
/// shortest route. `hint` is a play that is looked at first. The level must be playable. Throws `OutOfBudget`
/// and `TooBig` where that stays open.
std::vector<FixtureOnPiece> neverReachedOf(const Level& level, std::vector<FixtureOnPiece> fixtures,
                                           const Plan& hint, const Budget& budget);

} // namespace sightline
