#pragma once

#include "generate/Blueprint.h"
#include "solver/Budget.h"

// What a draft must pass, cheapest first.
namespace sightline::generator {

/// Whether the islands stand apart, and no walkway is in a mover's way.
bool isRoomy(const Blueprint& blueprint);

/// Whether the plan wins over an illusion link, with every walkway and mover in sight all along.
bool playsAsPlanned(const Blueprint& blueprint);

/// Whether the solver proves `intendedMoves` the fewest, its solution crosses an illusion link, and no check
/// finds anything. Throws `OutOfBudget` if it cannot tell, so that the clock never decides between drafts.
bool isSound(const Level& level, const Budget& budget);

} // namespace sightline::generator
