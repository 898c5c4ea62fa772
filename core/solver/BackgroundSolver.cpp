#include "solver/BackgroundSolver.h"

#include "solver/Solver.h"

#include <utility>

namespace sightline {

BackgroundSolver::BackgroundSolver() : thread_([this](const std::stop_token& closing) { run(closing); }) {}

BackgroundSolver::~BackgroundSolver() {
    cancel();
}

void BackgroundSolver::replaceJob(std::optional<Job> job) {
    const std::scoped_lock lock(mutex_);
    std::exchange(cancelling_, {}).request_stop();
    waiting_ = std::move(job);
    wake_.notify_one();
}

void BackgroundSolver::run(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_.has_value(); })) {
        const Job job = *std::exchange(waiting_, std::nullopt);
        Budget budget = Budget::lasting(job.time, cancelling_.get_token());
        budget.memoryBytes = job.memoryBytes;
        lock.unlock();
        job.report(
            solve(job.level, budget, {job.earlier, [&](const Answer& better) { job.report(better, false); }}),
            true);
        lock.lock();
    }
}

} // namespace sightline
