#include "SharedLevel.h"
#include "checks/Checks.h"
#include "solver/PlainSearch.h"
#include "solver/Solver.h"

namespace {

using namespace sightline;
using Clock = std::chrono::steady_clock;

/// Times all the checks, and beside them one plain search for the solution.
void checks(benchmark::State& state, const char* name) {
    const std::optional<Level> level = sharedLevel(state, name);
    std::chrono::duration<double> checking{};
    std::chrono::duration<double> plain{};
    while (level && state.KeepRunning()) {
        const Answer answer = solve(*level);
        const auto start = Clock::now();
        const CheckReport report = runChecks(*level, answer);
        const auto middle = Clock::now();
        benchmark::DoNotOptimize(searchPlainly(*level));
        plain += Clock::now() - middle;
        checking += middle - start;
        state.SetIterationTime(std::chrono::duration<double>(middle - start).count());
        state.counters["unfinished"] = static_cast<double>(report.unfinished.size());
        state.counters["plain_searches"] = checking / plain;
    }
}

void tenTimes(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(10);
}

BENCHMARK_CAPTURE(checks, level0, "ponderguy/level0")->Apply(tenTimes);
BENCHMARK_CAPTURE(checks, level1, "ponderguy/level1")->Apply(tenTimes);
BENCHMARK_CAPTURE(checks, level2, "ponderguy/level2")->Apply(tenTimes);
BENCHMARK_CAPTURE(checks, level3, "ponderguy/level3")->Apply(tenTimes);
BENCHMARK_CAPTURE(checks, difficulty3, "dream-ticker/difficulty-3")->Apply(tenTimes);

} // namespace
