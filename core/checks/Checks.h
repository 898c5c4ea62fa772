#pragma once

#include "checks/Problem.h"
#include "solver/Answer.h"

namespace sightline {

/// What every check finds in a level, given the solver's answer for it.
Problems findProblems(const Level& level, const Answer& answer);

/// The checks, each in a file of its own.
namespace checks {

Problems noStart(const Level& level, const Answer& answer);
Problems noGoal(const Level& level, const Answer& answer);
Problems unsolvable(const Level& level, const Answer& answer);

} // namespace checks
} // namespace sightline
