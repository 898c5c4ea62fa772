#include "checks/Checks.h"
#include "checks/Check.h"
#include "study/Survey.h"

namespace sightline {

using namespace checks;

namespace {

/// In the order of the report. A mover is known to be stuck before it can be called unused.
const std::array allChecks{&noStart,    &noGoal,  &unsolvable,  &neverFloor, &overlap,      &shortcut,
                           &stuckMover, &deadEnd, &unusedMover, &freeStage,  &hiddenByCurve};

void make(const Check& check, void (*part)(Inquiry&), Inquiry inquiry, CheckReport& report) {
    const bool isFinished = runsToItsEnd([&] { part(inquiry); }) && inquiry.isFinished;
    if (!isFinished && std::ranges::find(report.unfinished, check.code) == report.unfinished.end()) {
        report.unfinished.emplace_back(check.code);
    }
    for (Problem& problem : inquiry.found) {
        problem.code = check.code;
        problem.severity = check.severity;
        problem.isSpoiler = check.isSpoiler;
        report.problems.push_back(std::move(problem));
    }
    std::ranges::stable_sort(report.problems, {}, [](const Problem& problem) {
        return std::ranges::find(allChecks, problem.code, &Check::code);
    });
}

} // namespace

bool Inquiry::hasRaised(std::string_view code, const Problem::Subject& subject) const {
    return std::ranges::any_of(
        earlier, [&](const Problem& problem) { return problem.code == code && problem.subject == subject; });
}

CheckReport runChecks(const Level& level, const Answer& answer, const Budget& budget,
                      const CheckOptions& options) {
    const Timeline solution =
        answer.verdict == Verdict::Solvable ? timelineOf(level, answer.solution) : Timeline{};
    CheckReport report;
    for (const Check* check : allChecks) {
        if (check->look != nullptr) {
            make(*check, check->look, {level, answer, solution, report.problems, {.stop = budget.stop}},
                 report);
        }
    }
    auto searchesLeft =
        std::ranges::count_if(allChecks, [](const Check* check) { return check->search != nullptr; });
    for (const Check* check : allChecks) {
        if (check->search != nullptr && options.searches) {
            if (options.onProgress) {
                options.onProgress(report);
            }
            // No search may starve those after it.
            const Budget share = --searchesLeft > 0 ? budget.part(0.5) : budget;
            make(*check, check->search, {level, answer, solution, report.problems, share}, report);
        }
    }
    return report;
}

} // namespace sightline
