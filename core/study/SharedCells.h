#pragma once

#include "level/Arrangement.h"
#include "solver/Budget.h"

namespace sightline {

/// Two pieces, the earlier one first, and a cell of the world that both fill.
struct SharedCell {
    BodyIndex first = 0;
    BodyIndex second = 0;
    Cell cell;
};

/// One for each pair of present pieces that overlap. Throws `OutOfBudget`.
std::vector<SharedCell> sharedCellsIn(const Level& level, const Arrangement& arrangement,
                                      const Budget& budget = {});

} // namespace sightline
