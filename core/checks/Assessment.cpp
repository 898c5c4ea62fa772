#include "checks/Assessment.h"

#include "solver/Solver.h"

#include <algorithm>

namespace sightline {

namespace {

/// What the program and the level leave of the limit, by an estimate that is the same on every run. It is
/// half at least, so that a small limit still allows a search.
std::size_t memoryLeftBy(const Level& level, std::size_t limit) {
    constexpr std::size_t program = 18 << 20;
    constexpr std::size_t perBody = 1536; // With the copies that the checks take.
    constexpr std::size_t perChunk = 512;
    constexpr std::size_t perBlock = 10;
    std::size_t taken = program + perBody * level.bodyCount() + perBlock * level.blockCount();
    for (const Piece& piece : level.pieces) {
        piece.blocks.forEachChunk([&](ChunkKey /*key*/, const BlockChunk& /*chunk*/) { taken += perChunk; });
    }
    for (const Stage& stage : level.stages) {
        taken += 3 * sizeof(Change) * stage.then.size();
    }
    return limit - std::min(taken, limit / 2);
}

/// A solver that took all the time would leave none to find the errors of a big level.
Budget solversShareOf(Budget budget) {
    const Budget::Clock::duration longestReserve = std::chrono::milliseconds(500);
    const Budget::Clock::duration left = budget.deadline - Budget::Clock::now();
    budget.deadline -= std::clamp(left / 10, {}, longestReserve);
    return budget;
}

} // namespace

Fitness Assessment::fitness() const {
    if (answer.verdict == Verdict::Unsolvable ||
        std::ranges::count(checked.problems, Severity::Error, &Problem::severity) > 0) {
        return Fitness::Faulty;
    }
    return answer.verdict == Verdict::Undecided ? Fitness::Undecided : Fitness::Sound;
}

Assessment assess(const Level& level, Budget budget, CheckOptions options) {
    budget.memoryBytes = memoryLeftBy(level, budget.memoryBytes);
    options.offersFixes = false;
    Assessment found{solve(level, solversShareOf(budget))};
    found.checked = runChecks(level, found.answer, budget, options);
    std::erase_if(found.checked.problems,
                  [&](const Problem& problem) { return isDismissed(level, problem); });
    return found;
}

} // namespace sightline
