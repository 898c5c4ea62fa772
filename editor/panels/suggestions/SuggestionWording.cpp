#include "panels/suggestions/SuggestionWording.h"

#include "edit/FixtureEdits.h"
#include "widgets/ValueWords.h"
#include "widgets/Words.h"

namespace sightline {
namespace {

QString nameOf(const Level& level, Handle body) {
    return idOf(level.body(body));
}

QString spelledInWorld(const Level& level, Handle piece, Cell own) {
    return spelled(frameOf(level, openingArrangement(level), level.find(piece).value()).toWorld(own));
}

QString describe(const Level& level, const AddBlock& tweak) {
    return (tweak.form.isWedge() ? Text::tr("Add stairs to %1 at %2") : Text::tr("Add a block to %1 at %2"))
        .arg(nameOf(level, tweak.piece), spelledInWorld(level, tweak.piece, tweak.cell));
}

QString describe(const Level& level, const RemoveBlock& tweak) {
    return Text::tr("Remove the block of %1 at %2")
        .arg(nameOf(level, tweak.piece), spelledInWorld(level, tweak.piece, tweak.cell));
}

QString describe(const Level& level, const SetUnseen& tweak) {
    const Side side =
        frameOf(level, openingArrangement(level), level.find(tweak.piece).value())(tweak.side.up);
    return (tweak.unseen ? Text::tr("Make the %1 side of %2 at %3 unseen")
                         : Text::tr("Let the %1 side of %2 at %3 be seen"))
        .arg(QString::fromStdString(sightline::nameOf(side)), nameOf(level, tweak.piece),
             spelledInWorld(level, tweak.piece, tweak.side.cell));
}

QString describe(const Level& level, const MakeWalkable& tweak) {
    return Text::tr("Make %1 at %2 walkable")
        .arg(nameOf(level, tweak.piece), spelledInWorld(level, tweak.piece, tweak.side.cell));
}

QString describe(const Level& level, const TurnWedge& tweak) {
    return Text::tr("Turn the slope of %1 at %2")
        .arg(nameOf(level, tweak.piece), spelledInWorld(level, tweak.piece, tweak.cell));
}

QString describe(const Level& level, const AddLadder& tweak) {
    return Text::tr("Add a ladder to %1, up to %2")
        .arg(nameOf(level, tweak.piece), spelledInWorld(level, tweak.piece, tweak.rungs.back()));
}

QString describe(const Level& level, const PairDoors& tweak) {
    return Text::tr("Pair the doors %1 and %2")
        .arg(idOf(fixtureOf(level, tweak.one)), idOf(fixtureOf(level, tweak.other)));
}

QString describe(const Level& level, const MoveRangeEnd& tweak) {
    const QString text = (tweak.outward > 0 ? Text::tr("Widen the range of %1 by %2 at its %3 end")
                                            : Text::tr("Narrow the range of %1 by %2 at its %3 end"))
                             .arg(nameOf(level, tweak.mover), QString::number(std::abs(tweak.outward)),
                                  QString::fromStdString(nameOf(tweak.end)));
    return tweak.after ? Text::tr("%1, after stage %2").arg(text, QString::number(*tweak.after + 1)) : text;
}

QString describe(const Level& level, const SetTurns& tweak) {
    QStringList turns;
    for (const Turn turn : allTurns) {
        if (tweak.turns.contains(turn)) {
            turns << spelled(turn);
        }
    }
    return (tweak.allowed ? Text::tr("Let %1 turn to %2") : Text::tr("Forbid %1 to turn to %2"))
        .arg(nameOf(level, tweak.mover), turns.join(Text::tr(", ")));
}

QString describe(const Level& level, const OpenAt& tweak) {
    const QString name = nameOf(level, tweak.mover);
    return level.rotateOf(level.find(tweak.mover).value()) != nullptr
               ? Text::tr("Open with %1 turned to %2").arg(name, spelled(tweak.place.turn))
               : Text::tr("Open with %1 slid by %2").arg(name, spelled(tweak.place.offset));
}

QString describe(const Level& /*level*/, const MoveMarker& tweak) {
    return tweak.goal
               ? Text::tr("Move the goal of stage %1 to %2").arg(*tweak.goal + 1).arg(spelled(tweak.to))
               : Text::tr("Move the start to %1").arg(spelled(tweak.to));
}

QString describeCoverage(const SuggestionReport& report) {
    switch (report.coverage) {
    case SuggestionReport::Coverage::Everything:
        return Text::tr("Tried every candidate (%1).").arg(report.tried);
    case SuggestionReport::Coverage::Likeliest:
        return Text::tr("Tried only the likeliest candidates (%1).").arg(report.tried);
    case SuggestionReport::Coverage::CutShort:
        break;
    }
    return Text::tr("Time or memory ran short, with %1 tried. Solver Limits can give it more.")
        .arg(report.tried);
}

QString describeOutcome(SuggestionAim aim, const SuggestionReport& report) {
    if (report.before.verdict == Verdict::Undecided) {
        return Text::tr(
            "The solver could not tell whether the level is solvable. Solver Limits can give it more time.");
    }
    if ((report.before.verdict == Verdict::Solvable) == (aim == SuggestionAim::Solvable)) {
        return aim == SuggestionAim::Solvable ? Text::tr("The level is solvable already.")
                                              : Text::tr("The level must be solvable first.");
    }
    QStringList sentences;
    if (report.suggestions.empty()) {
        sentences << (aim == SuggestionAim::Solvable
                          ? Text::tr("Found no small repair.")
                          : Text::tr("Found no single edit that makes it harder."));
    }
    sentences << describeCoverage(report);
    if (report.withErrors > 0) {
        sentences << Text::tr("Left out for an overlap or a shortcut: %1.").arg(report.withErrors);
    }
    return sentences.join(u' ');
}

} // namespace

QString describeTweak(const Level& level, const Tweak& tweak) {
    return std::visit([&](const auto& one) { return describe(level, one); }, tweak);
}

QString describeEffect(SuggestionAim aim, const Answer& before, const Answer& after, bool showsCounts) {
    if (!showsCounts) {
        return aim == SuggestionAim::Solvable ? Text::tr("Solvable") : Text::tr("Takes more moves");
    }
    const std::size_t moves = after.solution.moveCount();
    if (aim == SuggestionAim::Solvable) {
        return moves == 0      ? Text::tr("Solvable without a move")
               : after.optimal ? Text::tr("Solvable in %1").arg(countedMoves(moves))
                               : Text::tr("Solvable in %1, not proven shortest").arg(countedMoves(moves));
    }
    const QString was = countedMoves(before.solution.moveCount());
    const QString from = before.optimal ? was : Text::tr("At most %1").arg(was);
    return after.optimal
               ? Text::tr("%1, now %2").arg(from).arg(moves)
               : Text::tr("%1, now %2 to %3, not proven shortest").arg(from).arg(after.lowerBound).arg(moves);
}

QString describeSearch(SuggestionSearch::State state, SuggestionAim aim, const SuggestionReport& report) {
    using State = SuggestionSearch::State;
    switch (state) {
    case State::NotAsked:
        return Text::tr("Ask for edits that make a broken level solvable, or a solvable one harder.");
    case State::Searching:
        return Text::tr("Searching… %1 tried.").arg(report.tried);
    case State::Cancelled:
        return Text::tr("Cancelled, with %1 tried.").arg(report.tried);
    case State::Stale:
        return Text::tr("The level or its locks have changed. Ask again for new suggestions.");
    case State::Done:
        break;
    }
    return describeOutcome(aim, report);
}

} // namespace sightline
