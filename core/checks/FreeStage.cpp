#include "checks/Check.h"
#include "checks/Phrases.h"
#include "edit/StageEdits.h"
#include "level/Movers.h"

namespace sightline::checks {
namespace {

void look(Inquiry& inquiry) {
    const Level& level = inquiry.level;
    if (moversOf(level).empty()) {
        return;
    }
    inquiry.isFinished = !inquiry.isUndecided();
    const std::vector<Move>& solution = inquiry.answer.solution;
    for (StageIndex stage = 0; inquiry.isSolvable() && stage < level.stages.size(); ++stage) {
        if (std::ranges::find(solution, stage, &Move::stage) != solution.end()) {
            continue;
        }
        Problem problem{.subject = stage,
                        .message = "The solution makes no move in " + stageName(stage) + "."};
        problem.play.emplace(solution.begin(), std::ranges::lower_bound(solution, stage, {}, &Move::stage));
        const QuickFix removal{"Remove the stage", [stage](Level& edited) { removeStage(edited, stage); }};
        if (level.stages[stage].then.empty() && !inquiry.budget.isOver() &&
            stillWins(level, removal, solution)) {
            problem.fixes.push_back(removal);
        }
        inquiry.found.push_back(std::move(problem));
    }
}

} // namespace

const Check freeStage{.code = "free-stage", .severity = Severity::Warning, .look = look, .isSpoiler = true};

} // namespace sightline::checks
