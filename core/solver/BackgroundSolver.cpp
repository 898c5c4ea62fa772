#include "solver/BackgroundSolver.h"
#include "solver/Solver.h"

namespace sightline {

void BackgroundSolver::start(Job job) {
    worker_.start([job = std::move(job)](const std::stop_token& stop) {
        Budget budget = Budget::lasting(job.time, stop);
        budget.memoryBytes = job.memoryBytes;
        const auto reportBetter = [&](const Answer& better) { job.report(better, false); };
        job.report(solve(job.level, budget, {job.earlier, reportBetter}), true);
    });
}

} // namespace sightline
