#include "checks/Check.h"
#include "checks/MoverFixes.h"
#include "checks/Phrases.h"
#include "edit/BodyEdits.h"
#include "level/Movers.h"
#include "solver/Effort.h"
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

/// The movers that stay stuck even if all that can ever move were gone. Until one of them moves, they all
/// stand where each stage opens, so none is ever the first.
std::set<BodyIndex> pennedIn(const Inquiry& inquiry, const MoveRules& rules) {
    const std::vector<BodyIndex> movers = moversOf(inquiry.level);
    std::set<BodyIndex> penned(movers.begin(), movers.end());
    std::vector<Arrangement> openings = openingsOf(inquiry.level);
    const auto escapes = [&](BodyIndex mover) {
        const bool moves = std::ranges::any_of(
            openings, [&](const Arrangement& opening) { return rules.canMove(opening, mover); });
        for (Arrangement& opening : openings) {
            opening[mover].present = opening[mover].present && !moves;
        }
        return moves;
    };
    for (Effort effort(inquiry.budget); std::erase_if(penned, escapes) > 0;) {
        effort.spend(penned.size() * movers.size());
    }
    return penned;
}

std::string causeOf(const Level& level, const MoveRules& rules, BodyIndex mover) {
    for (Arrangement& alone : openingsOf(level)) {
        for (const BodyIndex other : moversOf(level)) {
            alone[other].present = alone[other].present && other == mover;
        }
        if (rules.canMove(alone, mover)) {
            return "it and other movers pen each other in";
        }
    }
    return "fixed pieces are in its way";
}
void look(Inquiry& inquiry) {
    const Level& level = inquiry.level;
    Level unbarred = level;
    unbarred.rules.collisions = false;
    const MoveRules rules(level);
    const MoveRules unbarredRules(unbarred);
    const std::vector<Arrangement> openings = openingsOf(level);
    for (const BodyIndex mover : pennedIn(inquiry, rules)) {
        const auto hasNotch = [&](const Arrangement& opening) {
            return unbarredRules.canMove(opening, mover);
        };
        const auto isPresent = [&](const Arrangement& opening) { return opening[mover].present; };
        inquiry.found.push_back(
            std::ranges::any_of(openings, hasNotch)
                ? problemOf(level, mover, causeOf(level, rules, mover))
                : problemOfItsOwn(level, mover, std::ranges::any_of(openings, isPresent)));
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

/// Finds those that are barred by movers which can move, but never far enough.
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
