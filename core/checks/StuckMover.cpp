#include "checks/Check.h"
#include "checks/MoverFixes.h"
#include "checks/Phrases.h"
#include "edit/BodyEdits.h"
#include "level/Movers.h"
#include "study/Survey.h"

namespace sightline::checks {

// A mover is stuck if no state of play lets it move. A stage in which play never comes to rest, since it is
// out of reach or passed at once, is judged by its opening pose instead.

namespace {

using solver::StateGraph;

/// For each stage, its opening pose.
std::vector<Arrangement> openingsOf(const Level& level) {
    std::vector<Arrangement> openings{openingArrangement(level)};
    for (StageIndex stage = 0; stage + 1 < level.stages.size(); ++stage) {
        openings.push_back(openings.back());
        applyChanges(level, stage, openings.back());
    }
    return openings;
}

Problem problemOf(const Level& level, BodyIndex mover, const std::string& cause) {
    const Handle handle = level.body(mover).handle;
    Problem problem{handle, quoted(level.body(mover)) + " can never move: " + cause + "."};
    if (const QuickFix fix = makingFixed(handle); fixedBy(fix, level)) {
        problem.fixes.push_back(fix);
    }
    return problem;
}

/// For a mover that nothing bars.
Problem problemOfItsOwn(const Level& level, BodyIndex mover, bool isEverPresent) {
    if (!isEverPresent) {
        Problem problem = problemOf(level, mover, "it is present in no stage");
        problem.fixes = {removing(level.body(mover).handle)};
        return problem;
    }
    if (level.rotateOf(mover) == nullptr) {
        return problemOf(level, mover, "its range has no length");
    }
    Problem problem = problemOf(level, mover, "no allowed turn is a quarter from its own");
    problem.fixes.push_back(
        {"Allow every turn", [mover](Level& edited) { edited.pieces[mover].rotate->turns = everyTurn; }});
    return problem;
}

/// Finds those that would be stuck even with the other movers gone.
void look(Inquiry& inquiry) {
    const Level& level = inquiry.level;
    Level unbarred = level;
    unbarred.rules.collisions = false;
    const MoveRules rules(level);
    const MoveRules unbarredRules(unbarred);
    const std::vector<BodyIndex> movers = moversOf(level);
    std::set<BodyIndex> present;
    std::set<BodyIndex> hasNotch;
    std::set<BodyIndex> isFree;
    for (const Arrangement& opening : openingsOf(level)) {
        Arrangement alone = opening;
        for (const BodyIndex mover : movers) {
            alone[mover].present = false;
        }
        for (const BodyIndex mover : movers) {
            if (!opening[mover].present || isFree.contains(mover)) {
                continue;
            }
            present.insert(mover);
            alone[mover].present = true;
            if (unbarredRules.canMove(alone, mover)) {
                hasNotch.insert(mover);
            }
            if (rules.canMove(alone, mover)) {
                isFree.insert(mover);
            }
            alone[mover].present = false;
        }
    }
    for (const BodyIndex mover : movers) {
        if (!isFree.contains(mover)) {
            inquiry.found.push_back(hasNotch.contains(mover)
                                        ? problemOf(level, mover, "fixed pieces are in its way")
                                        : problemOfItsOwn(level, mover, present.contains(mover)));
        }
    }
}

/// Movers can be dragged in a level that lacks its start or goal as they can in one whose goal is in the sky.
Level madePlayable(Level level) {
    if (!isPlayable(level)) {
        constexpr int beyondAll = 1 << 20;
        level.start = Cell{beyondAll, 0, 0};
        level.stages.resize(std::max<std::size_t>(level.stages.size(), 1));
    }
    return level;
}

void forgetThoseThatMove(std::vector<BodyIndex>& doubtful, const MoveRules& rules,
                         const Arrangement& arrangement) {
    std::erase_if(doubtful, [&](BodyIndex mover) { return rules.canMove(arrangement, mover); });
}

/// Finds those that other movers pen in.
void search(Inquiry& inquiry) {
    if (!inquiry.level.rules.collisions) {
        return;
    }
    const Level level = madePlayable(inquiry.level);
    const MoveRules rules(level);
    const std::vector<BodyIndex> movers = moversOf(level);
    std::vector<Arrangement> openings = openingsOf(level);
    std::vector<BodyIndex> doubtful = movers;
    std::erase_if(doubtful, [&](BodyIndex mover) {
        return inquiry.hasRaised(stuckMover.code, level.body(mover).handle);
    });
    forgetThoseThatMove(doubtful, rules, openings.front());
    for (const Timeline::Step& step : inquiry.solution.steps) {
        if (step.move) {
            forgetThoseThatMove(doubtful, rules, step.before.arrangement);
        }
    }
    if (doubtful.empty()) {
        return;
    }
    Survey survey(level, inquiry.budget);
    const StateGraph& graph = survey.explore(Survey::Movers::All, 0.9, {}, [&](const StateGraph& sofar) {
        std::erase_if(doubtful, [&](BodyIndex mover) {
            return sofar.hasMoved(
                static_cast<solver::MoverIndex>(std::ranges::lower_bound(movers, mover) - movers.begin()));
        });
        return doubtful.empty();
    });
    if (!graph.isComplete()) {
        inquiry.isFinished = doubtful.empty();
        return;
    }
    for (const StateGraph::Id id : graph.ids()) {
        if (graph.kindOf(id) == StateGraph::Kind::Resting) {
            openings[graph.stageOf(id)].clear();
        }
    }
    for (const Arrangement& opening : openings) {
        if (!opening.empty()) {
            forgetThoseThatMove(doubtful, rules, opening);
        }
    }
    for (const BodyIndex mover : doubtful) {
        inquiry.found.push_back(problemOf(level, mover, "whatever is played, other pieces are in its way"));
    }
}

} // namespace

const Check stuckMover{"stuck-mover", Severity::Warning, look, search};

} // namespace sightline::checks
