#include "checks/Checks.h"

#include <algorithm>

namespace sightline {

Problems findProblems(const Level& level, const Answer& answer) {
    Problems problems;
    for (const auto check : {checks::noStart, checks::noGoal, checks::unsolvable}) {
        std::ranges::move(check(level, answer), std::back_inserter(problems));
    }
    return problems;
}

} // namespace sightline
