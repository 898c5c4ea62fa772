#pragma once

#include "solver/Answer.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sightline {

/// Solves one level at a time on a thread of its own. A new job cancels the one before, and no call waits for
/// a search, except the destructor.
class BackgroundSolver {
public:
    struct Job {
        Level level;
        std::chrono::duration<double> time{};
        std::size_t memoryBytes = 0;
        std::vector<Move> earlier;
        /// Called on the solver's thread with each better answer, and once more at the end. A cancelled job
        /// may still report for a moment.
        std::function<void(const Answer&, bool isFinal)> report;
    };

    BackgroundSolver();
    ~BackgroundSolver();
    BackgroundSolver(const BackgroundSolver&) = delete;
    BackgroundSolver& operator=(const BackgroundSolver&) = delete;

    void start(Job job) { replaceJob(std::move(job)); }
    void cancel() { replaceJob(std::nullopt); }

private:
    void replaceJob(std::optional<Job> job);
    void run(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Job> waiting_;
    std::stop_source cancelling_;
    std::jthread thread_;
};

} // namespace sightline
