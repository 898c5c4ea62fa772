#include "generate/Vetting.h"

#include "checks/Checks.h"
#include "generate/Visibility.h"
#include "picture/IllusionLinks.h"
#include "rules/Replay.h"
#include "rules/Timeline.h"
#include "solver/Solver.h"
#include "study/SharedCells.h"
#include "work/Effort.h"

namespace sightline::generator {
namespace {

bool isLegible(const Blueprint& blueprint, const Picture& picture) {
    for (MachineIndex index = 0; index < blueprint.machines.size(); ++index) {
        if (!showsEnoughOf(picture, blueprint.machines[index],
                           picture.arrangement()[blueprint.bodyOf(index)].place)) {
            return false;
        }
    }
    return std::ranges::all_of(blueprint.islands, [&](const Island& island) {
        return std::ranges::all_of(island.cells, [&](Cell cell) { return showsTopOf(picture, cell); });
    });
}

bool crossesAnIllusion(const Level& level, const Plan& moves) {
    return std::ranges::any_of(timelineOf(level, moves).steps, [&](const Timeline::Step& step) {
        return !step.move && !illusionLinksOn(Picture(level, step.before.arrangement), step.route).empty();
    });
}

} // namespace

std::optional<Answer> provenAsIntended(const Level& level, const Budget& budget) {
    const auto intended = static_cast<std::size_t>(level.intendedMoves.value());
    const Answer answer = solve(level, budget, {.enough = intended - 1});
    const bool hasShortcut = answer.verdict == Verdict::Solvable && answer.solution.moveCount() < intended;
    if (budget.isOver() || (!hasShortcut && !answer.isComplete())) {
        throw OutOfBudget();
    }
    return answer.solution.moveCount() == intended ? std::optional(answer) : std::nullopt;
}

bool isRoomy(const Blueprint& blueprint) {
    std::vector<Cell> walkways;
    for (auto island = blueprint.islands.begin(); island != blueprint.islands.end(); ++island) {
        if (!std::all_of(blueprint.islands.begin(), island,
                         [&](const Island& earlier) { return areApart(earlier, *island); })) {
            return false;
        }
        walkways.insert(walkways.end(), island->cells.begin(), island->cells.end());
    }
    std::ranges::sort(walkways);
    return std::ranges::none_of(blueprint.machines, [&](const Machine& machine) {
        return machine.piece() != nullptr && std::ranges::any_of(machine.sweep(), [&](Cell cell) {
                   return std::ranges::binary_search(walkways, cell);
               });
    });
}

bool playsAsPlanned(const Blueprint& blueprint) {
    const Level level = blueprint.level();
    if (!sharedCellsIn(level, openingArrangement(level), {}).empty()) {
        return false;
    }
    Picture picture;
    for (const Arrangement& pose : blueprint.poses(level)) {
        picture.show(level, pose);
        if (!isLegible(blueprint, picture)) {
            return false;
        }
    }
    const std::vector<Move> moves = blueprint.moves();
    const Played played = playOut(level, moves);
    return played.state.hasWon(level) && played.plan == moves && crossesAnIllusion(level, moves);
}

bool hasNoShortcut(const Level& level, const Budget& budget) {
    return provenAsIntended(level, budget).has_value();
}

bool isSound(const Level& level, const Budget& budget) {
    const std::optional<Answer> answer = provenAsIntended(level, budget);
    return answer && crossesAnIllusion(level, answer->solution) && isFaultless(level, *answer, budget);
}

bool isFaultless(const Level& level, const Answer& answer, const Budget& budget) {
    // `free-stage` is content if a move could wait for a stage. Here the solution shown must make one there.
    for (StageIndex stage = 0; level.walksFreely() && stage < level.stages.size(); ++stage) {
        if (answer.solution.moveCountIn(stage) == 0) {
            return false;
        }
    }
    const CheckReport report = runChecks(level, answer, budget, {.measures = false});
    if (!report.unfinished.empty()) {
        throw OutOfBudget();
    }
    // A generated level may have the walker wait on a mover on purpose.
    return std::ranges::all_of(report.problems,
                               [](const Problem& problem) { return problem.code == "goal-on-mover"; });
}

} // namespace sightline::generator
