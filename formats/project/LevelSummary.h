#pragma once

#include "Format.h"
#include "checks/Assessment.h"
#include "sharing/Library.h"

namespace sightline {

/// What a project needs to know of one of its levels.
struct LevelSummary {
    Fitness fitness = Fitness::Unreadable;
    QString title;
    Verdict verdict = Verdict::Undecided;
    std::size_t moves = 0; ///< When solvable.
    bool isShortest = false;
    QStringList errors; ///< For an unreadable level, the cause.
    QStringList warnings;
    /// What every win uses. Where that is not proven, what the known one does.
    Skills needs;
    bool areNeedsProven = false;
    std::optional<Difficulty> difficulty;

    /// Such as "solvable in 3 moves".
    QString headline() const;
};

LevelSummary summaryOf(const Level& level, const QString& file, const Assessment& found);
/// Of the solver's answer alone.
QString headlineOf(const Answer& answer);

/// One for each thing in which the level follows the library, and is not like it.
Warnings warningsOnSharing(const Level& level, const Library& library);

/// One for each level, and empty unless it needs several mechanics that no earlier one does. None is given
/// after a level without a known win, which may be the one to teach them.
QStringList warningsOnProgression(std::span<const LevelSummary> levels);

} // namespace sightline
