#include "panels/solver/Summary.h"

#include "panels/Wording.h"
#include "rules/PlayState.h"

#include <QCoreApplication>

namespace sightline {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Summary)
};

QString countedMoves(std::size_t count) {
    return count == 1 ? Text::tr("1 move") : Text::tr("%1 moves").arg(count);
}

Summary summariseUnfinished(const Level& level) {
    const QString icon = u"panel-stage"_qs;
    if (level.start) {
        return {Text::tr("No goal yet"), Text::tr("Put a goal on the top that the walker must reach."), icon};
    }
    if (level.stages.empty()) {
        return {Text::tr("No start or goal yet"),
                Text::tr("Put the start on the top of one block, and a goal on another."), icon};
    }
    return {Text::tr("No start yet"), Text::tr("Put the start on the top where the walker sets off."), icon};
}

Summary summariseSolvable(const Level& level, const Answer& answer, bool isSearching) {
    const std::size_t moves = answer.solution.size();
    QStringList details;
    if (!answer.optimal) {
        details << (isSearching ? Text::tr("Looking for a shorter solution…")
                                : Text::tr("A shorter solution may exist."));
        if (answer.lowerBound > 0) {
            details << Text::tr("Any takes at least %1.").arg(countedMoves(answer.lowerBound));
        }
    } else if (moves > 0) {
        details << Text::tr("Proven shortest.");
    }
    if (level.intendedMoves && !std::cmp_equal(*level.intendedMoves, moves)) {
        details << Text::tr("It is meant to take %1.")
                       .arg(countedMoves(static_cast<std::size_t>(*level.intendedMoves)));
    }
    return {moves == 0 ? Text::tr("Solvable without a move")
                       : Text::tr("Solvable in %1").arg(countedMoves(moves)),
            details.join(u' '), u"panel-solvable"_qs, Summary::Tone::Good};
}

} // namespace

Summary summarise(const Level& level, const std::optional<Answer>& answer, LiveSolver::Activity activity) {
    if (!isPlayable(level)) {
        return summariseUnfinished(level);
    }
    if (!answer || (answer->verdict == Verdict::Undecided && activity != LiveSolver::Activity::Done)) {
        const bool hasBound = answer && answer->lowerBound > 0;
        const QString bound =
            hasBound ? Text::tr("Any solution takes at least %1.").arg(countedMoves(answer->lowerBound))
                     : QString();
        return activity == LiveSolver::Activity::Paused
                   ? Summary{Text::tr("Paused"), bound, u"panel-pause"_qs}
                   : Summary{Text::tr("Solving…"), bound, u"panel-solving"_qs};
    }
    switch (answer->verdict) {
    case Verdict::Solvable:
        return summariseSolvable(level, *answer, activity == LiveSolver::Activity::Searching);
    case Verdict::Unsolvable:
        return {Text::tr("Unsolvable: stage %1 fails").arg(answer->failedStage.value_or(0) + 1),
                Text::tr("No moves give the walker a route to that stage’s goal."), u"panel-unsolvable"_qs,
                Summary::Tone::Bad};
    case Verdict::Undecided:
        break;
    }
    return {Text::tr("Undecided"),
            Text::tr("The search reached its limit. Any solution takes at least %1.")
                .arg(countedMoves(answer->lowerBound)),
            u"panel-undecided"_qs, Summary::Tone::Doubtful};
}

QString describeMove(const Level& level, const Move& move) {
    const QString id = idOf(level.body(move.body));
    return level.rotateOf(move.body) != nullptr ? Text::tr("Turn %1 to %2").arg(id, spelled(move.to.turn))
                                                : Text::tr("Slide %1 to %2").arg(id, spelled(move.to.offset));
}

} // namespace sightline
