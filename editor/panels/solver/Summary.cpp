#include "panels/solver/Summary.h"

#include "rules/PlayState.h"
#include "widgets/ValueWords.h"
#include "widgets/Words.h"

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

using Activity = LiveSolver::Activity;

Summary summariseUnfinished(const Level& level) {
    const QString icon = u"panel-stage"_s;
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
    const std::size_t moves = answer.solution.moveCount();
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
            details.join(u' '), u"panel-solvable"_s, Summary::Tone::Good};
}

Summary summariseUnsolvable(const Answer& answer) {
    const StageIndex number = answer.failedStage.value_or(0) + 1;
    return {answer.mayFailEarlier ? Text::tr("Unsolvable: stage %1 or an earlier one fails").arg(number)
                                  : Text::tr("Unsolvable: stage %1 fails").arg(number),
            Text::tr("No moves give the walker a route to that stage’s goal."), u"panel-unsolvable"_s,
            Summary::Tone::Bad};
}

Summary summariseUndecided(const Answer& answer, Activity activity) {
    QStringList details;
    if (activity == Activity::Done) {
        details << Text::tr("The search reached its limit.");
    }
    if (answer.reachedStage > 0) {
        details << Text::tr("Stage %1 can be reached.").arg(answer.reachedStage + 1);
    }
    if (answer.lowerBound > 0) {
        details << Text::tr("Any solution takes at least %1.").arg(countedMoves(answer.lowerBound));
    }
    if (answer.isTooBig) {
        details << Text::tr("The movers’ ranges are too wide for the quick search.");
    }
    const QString detail = details.join(u' ');
    return activity == Activity::Done
               ? Summary{Text::tr("Undecided"), detail, u"panel-undecided"_s, Summary::Tone::Doubtful}
           : activity == Activity::Paused ? Summary{Text::tr("Paused"), detail, u"panel-pause"_s}
                                          : Summary{Text::tr("Solving…"), detail, u"panel-solving"_s};
}

} // namespace

Summary summarise(const Level& level, const std::optional<Answer>& answer, Activity activity) {
    if (!isPlayable(level)) {
        return summariseUnfinished(level);
    }
    if (!answer || answer->verdict == Verdict::Undecided) {
        return summariseUndecided(answer.value_or(Answer{}), activity);
    }
    Summary summary = answer->verdict == Verdict::Solvable
                          ? summariseSolvable(level, *answer, activity == Activity::Searching)
                          : summariseUnsolvable(*answer);
    if (activity == Activity::Paused) {
        summary.detail = (summary.detail + u' ' + Text::tr("The solver is paused.")).trimmed();
    }
    return summary;
}

Summary withoutSpoilers(Summary summary, const Answer& answer) {
    if (answer.verdict == Verdict::Solvable) {
        summary.headline = Text::tr("Solvable");
    }
    if (answer.verdict != Verdict::Unsolvable) {
        summary.detail = Text::tr("Spoilers are hidden.");
    }
    return summary;
}

Summary summarise(const MoveTrend::Setback& setback) {
    const QString now = setback.now ? QString::number(*setback.now) : Text::tr("unsolvable");
    return {Text::tr("%1, now %2").arg(countedMoves(setback.before), now),
            Text::tr("Since “%1”.").arg(setback.edit), u"panel-warning"_s, Summary::Tone::Doubtful};
}

} // namespace sightline
