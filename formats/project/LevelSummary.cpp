#include "project/LevelSummary.h"

#include "checks/Phrases.h"
#include "rules/Doings.h"
#include "study/Progression.h"
#include "text/Text.h"
#include "web/Page.h"

namespace sightline {

namespace {

QString countOfMoves(std::size_t count) {
    return QString::fromStdString(checks::countedMoves(count));
}

QString verdictInWords(Verdict verdict, std::size_t moves, bool isShortest) {
    return verdict == Verdict::Solvable
               ? "solvable in " + countOfMoves(moves) + (isShortest ? "" : ", perhaps in fewer")
           : verdict == Verdict::Unsolvable ? QString("unsolvable")
                                            : QString("undecided");
}

} // namespace

QString LevelSummary::headline() const {
    return fitness == Fitness::Unreadable ? "unreadable" : verdictInWords(verdict, moves, isShortest);
}

QString headlineOf(const Answer& answer) {
    return verdictInWords(answer.verdict, answer.solution.moveCount(), answer.optimal) +
           (answer.verdict == Verdict::Undecided && answer.lowerBound > 0
                ? "; a solution would take at least " + countOfMoves(answer.lowerBound)
                : QString());
}

LevelSummary summaryOf(const Level& level, const QString& file, const Assessment& found) {
    const auto& [answer, checked] = found;
    LevelSummary summary{.fitness = found.fitness(),
                         .title = titleOf(level, file),
                         .verdict = answer.verdict,
                         .moves = answer.solution.moveCount(),
                         .isShortest = answer.optimal,
                         .needs = checked.needs.value_or(Skills()),
                         .areNeedsProven = checked.needs.has_value(),
                         .difficulty = checked.difficulty};
    if (!checked.needs && answer.verdict == Verdict::Solvable) {
        summary.needs = skillsUsedBy(PlayRules(level), answer.solution);
    }
    for (const Problem& problem : checked.problems) {
        if (problem.severity != Severity::Note) {
            (problem.severity == Severity::Error ? summary.errors : summary.warnings)
                << QString::fromStdString(problem.message);
        }
    }
    return summary;
}

Warnings warningsOnSharing(const Level& level, const Library& library) {
    constexpr std::array kinds{"look", "material ", "type ", "prefab "};
    Warnings warnings;
    for (const SharedItem& item : differingItems(level, library)) {
        warnings << QString("its ") + kinds.at(static_cast<std::size_t>(item.kind)) +
                        (item.id.empty() ? QString() : inQuotes(nameOf(item, level, library))) +
                        " is not like the project's, which it follows";
    }
    return warnings;
}

QStringList warningsOnProgression(std::span<const LevelSummary> levels) {
    std::vector<Skills> needs;
    std::ranges::transform(levels, std::back_inserter(needs), &LevelSummary::needs);
    QStringList warnings;
    bool isTaughtKnown = true;
    for (const Lesson& lesson : lessonsOf(needs)) {
        QStringList names;
        for (const Skill skill : allSkills) {
            if (lesson.fresh.contains(skill)) {
                names << QString::fromUtf8(nameOf(skill));
            }
        }
        const LevelSummary& level = levels[static_cast<std::size_t>(warnings.size())];
        isTaughtKnown = isTaughtKnown && level.verdict == Verdict::Solvable;
        const bool isSteep = isTaughtKnown && lesson.isSteep() && level.areNeedsProven;
        warnings << (isSteep ? QString("it needs %1 mechanics that no earlier level does: %2")
                                   .arg(names.size())
                                   .arg(names.join(", "))
                             : QString());
    }
    return warnings;
}

} // namespace sightline
