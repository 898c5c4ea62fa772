#include "checks/Check.h"
#include "checks/Phrases.h"
#include "edit/StageEdits.h"
#include "level/Movers.h"
#include "rules/Replay.h"

namespace sightline::checks {
namespace {

Problem problemOfFreeStage(CheckContext& context, StageIndex stage) {
    const Plan& solution = context.answer.solution;
    Problem problem{.subject = stage,
                    .message = "The solution makes no move in " + stageName(context.level, stage) + "."};
    problem.play = solution.upTo(static_cast<std::size_t>(
        std::ranges::lower_bound(solution.steps, stage, {},
                                 [](const PlanStep& step) { return stageOf(step); }) -
        solution.steps.begin()));
    const QuickFix removal{"Remove the stage", [stage](Level& edited) { removeStage(edited, stage); }};
    if (context.level.stages[stage].then.empty() && context.stillWins(removal, solution)) {
        problem.fixes.push_back(removal);
    }
    return problem;
}

/// The same win with a move in that stage, which an earlier stage can spare. None if none can wait so long.
std::optional<Plan> withAMovePutOff(const PlayRules& rules, const Plan& win, StageIndex stage) {
    for (std::size_t from = 0; from < win.steps.size() && stageOf(win.steps[from]) < stage; ++from) {
        if (!countsAsMove(win.steps[from]) || win.moveCountIn(stageOf(win.steps[from])) < 2) {
            continue;
        }
        Plan tried = win;
        for (std::size_t to = from + 1; to < win.steps.size() && stageOf(win.steps[to]) <= stage; ++to) {
            std::swap(tried.steps[to - 1], tried.steps[to]);
            if (stageOf(win.steps[std::min(to + 1, win.steps.size() - 1)]) < stage) {
                continue;
            }
            if (Played played = playOut(rules, openingOf(rules.level()), tried);
                played.state.hasWon(rules.level()) && played.plan.moveCountIn(stage) > 0) {
                return std::move(played.plan);
            }
        }
    }
    return std::nullopt;
}

void lookForFreeStage(CheckContext& context) {
    const Level& level = context.level;
    if (draggableTrainsOf(level).empty() && !(level.walksFreely() && level.rules.view)) {
        return;
    }
    context.isFinished = !context.isUndecided();
    const PlayRules rules(level, &context.effort);
    Plan solution = context.answer.solution;
    for (StageIndex stage = 0; context.isSolvable() && stage < level.stages.size(); ++stage) {
        if (solution.moveCountIn(stage) > 0) {
            continue;
        }
        // A free walker waits, so it is chance in which stage the solver has put a move.
        if (std::optional<Plan> other =
                level.walksFreely() ? withAMovePutOff(rules, solution, stage) : std::nullopt) {
            solution = std::move(*other);
        } else {
            context.raise(stage, [&] { return problemOfFreeStage(context, stage); });
        }
    }
}

} // namespace

const Check freeStage{
    .code = "free-stage", .severity = Severity::Warning, .look = lookForFreeStage, .isSpoiler = true};

} // namespace sightline::checks
