#include "project/CheckedLevel.h"

#include "InParallel.h"
#include "LevelFile.h"
#include "level/GameValues.h"

namespace sightline {

std::vector<CheckedLevel> checkLevelsToShip(const ProjectFile& file, const ShippingOptions& options,
                                            const ExportLedger& earlier, ExportLedger& ledger) {
    const QStringList& levels = file.project.levels;
    const CheckOptions checking{.measures = false, .projectLevels = setOf(levels)};
    const QByteArray library = digestOf(writeProject({.library = file.project.library}));
    const auto keyOf = [&](const CheckedLevel& level) { return sourceOf({level.source, library}); };

    const auto check = [&](const QString& listed, const CheckedLevel& checked) -> ExportLedger::SoundLevel {
        if (const auto known = earlier.levels.find(keyOf(checked));
            !options.isAfresh && known != earlier.levels.end() &&
            std::ranges::all_of(known->second.references,
                                [&](const QString& named) { return levels.contains(named); })) {
            return known->second;
        }
        Budget budget = Budget::lasting(options.timeLimit, options.progress.stop);
        budget.memoryBytes = options.memoryLimit;
        const Level level = readLevelOf(file.folder.pathOf(listed), checked.bytes,
                                        {.progress = {.stop = options.progress.stop}})
                                .level;
        ExportLedger::SoundLevel found{summaryOf(level, listed, assess(level, budget, checking))};
        found.summary.warnings << warningsOnSharing(level, file.project.library);
        forEachNameIn(level, TypeField::Kind::Level,
                      [&](ValueOwner /*owner*/, const TypeField& /*field*/, const std::string& named) {
                          found.references << QString::fromStdString(named);
                      });
        return found;
    };

    using Outcome = std::pair<CheckedLevel, ExportLedger::SoundLevel>;
    const auto readAndCheck = [&](std::size_t index) {
        const QString& listed = levels.at(static_cast<qsizetype>(index));
        Outcome outcome;
        auto& [checked, found] = outcome;
        try {
            checked.bytes = contentOfOrdinaryFile(file.folder.pathOf(listed));
            checked.source = sourceOf({listed.toUtf8(), digestOf(checked.bytes)});
            found = check(listed, checked);
        } catch (const FormatError& error) {
            found.summary.errors << error.inFile({}).message();
        }
        checked.summary = found.summary;
        return outcome;
    };
    std::vector<CheckedLevel> all;
    const auto take = [&](std::size_t /*index*/, Outcome outcome) {
        if (outcome.first.summary.fitness == Fitness::Sound) {
            ledger.levels[keyOf(outcome.first)] = std::move(outcome.second);
        }
        all.push_back(std::move(outcome.first));
    };
    inParallel(static_cast<std::size_t>(levels.size()), readAndCheck, take, options.progress.part(0, 0.5),
               options.threads);
    options.progress.report(0.5); // A check that was stopped only looks undecided.
    return all;
}

} // namespace sightline
