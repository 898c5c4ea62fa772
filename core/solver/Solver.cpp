#include "solver/Solver.h"

#include "solver/PlainSearch.h"

namespace sightline {

Answer solve(const Level& level, const Budget& budget) {
    return searchPlainly(level, budget);
}

} // namespace sightline
