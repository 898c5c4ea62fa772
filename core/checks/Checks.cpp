#include "checks/Checks.h"
#include "checks/Check.h"
#include "study/StateSurvey.h"

namespace sightline {

using namespace checks;

namespace {

/// In the order of the report. A mover is known to be stuck before it can be called unused, and likewise a
/// fixture to be off every spot.
const std::array allChecks{&noStart,          &noGoal,
                           &unsolvable,       &neverFloor,
                           &neverSpot,        &overlap,
                           &shortcut,         &intentAvoided,
                           &brokenReference,  &unreachedFixture,
                           &needsFreeWalking, &stuckMover,
                           &stuckTrain,       &deadEnd,
                           &freeDeadEnd,      &fixtureOffSpot,
                           &unusedMover,      &unusedFixture,
                           &freeStage,        &goalOnMover,
                           &hiddenTarget,     &misfitValue,
                           &hiddenByCurve,    &propOnSeam,
                           &unknownProp,      &estimatedDifficulty,
                           &neededSkills};

struct CheckPart {
    const Check* check = nullptr;
    bool isSearch = false;
};

std::vector<CheckPart> checkPartsInOrder(Walking walking, const CheckOptions& options) {
    std::vector<CheckPart> parts;
    for (const Check* check : allChecks) {
        if (check->onlyUnder.value_or(walking) != walking ||
            (!options.measures && (check == &neededSkills || check == &estimatedDifficulty))) {
            continue;
        }
        if (check->look != nullptr) {
            parts.push_back({check, false});
        }
        if (check->search != nullptr && options.searches) {
            parts.push_back({check, true});
        }
    }
    // The search for unused movers can fill any time, so it gets what the others leave.
    std::ranges::stable_sort(parts, {}, [](const CheckPart& part) {
        return std::pair(part.isSearch, part.check == &unusedMover);
    });
    return parts;
}

void make(const CheckPart& part, CheckContext& context) {
    CheckReport& report = context.report;
    const Check& check = *part.check;
    const bool isFinished =
        runsToItsEnd([&] { (part.isSearch ? check.search : check.look)(context); }) && context.isFinished;
    if (!isFinished && std::ranges::find(report.unfinished, check.code) == report.unfinished.end()) {
        report.unfinished.emplace_back(check.code);
    }
    std::ranges::move(context.takeProblems(), std::back_inserter(report.problems));
    std::ranges::stable_sort(report.problems, {}, [](const Problem& problem) {
        return std::ranges::find(allChecks, problem.code, &Check::code);
    });
}

} // namespace

CheckReport runChecks(const Level& level, const Answer& answer, const Budget& budget,
                      const CheckOptions& options) {
    CheckReport report{.intents = std::vector(level.intents.size(), IntentVerdict::Unknown)};
    Raised raised;
    const std::vector<CheckPart> parts = checkPartsInOrder(level.rules.walking, options);
    for (const CheckPart& part : parts) {
        if (part.isSearch && options.onProgress) {
            options.onProgress(report);
        }
        // No part may starve those after it.
        const Budget share = &part == &parts.back() ? budget : budget.part(0.5);
        CheckContext context(*part.check, level, answer, share, options, raised, report);
        make(part, context);
    }
    return report;
}

} // namespace sightline
