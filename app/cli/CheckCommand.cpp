#include "InParallel.h"
#include "LevelFile.h"
#include "cli/CheckOutput.h"
#include "cli/Command.h"
#include "cli/Console.h"
#include "cli/Options.h"
#include "project/ExportTarget.h"
#include "project/LevelSummary.h"

namespace sightline::cli {
namespace {

/// A file that was named, or a level of a project that was.
struct Input {
    QString file;
    std::shared_ptr<const ProjectFile> project;
    QString failure; ///< Of a project that cannot be read.
};

void warnOfExports(const ProjectFile& file) {
    for (const ProjectExport& wanted : file.project.exports) {
        try {
            const ExportTarget tried(file.project, wanted);
        } catch (const FormatError& error) {
            printWarnings(file.folder.projectFile(), {error.message()});
        }
    }
}

std::vector<Input> inputsOf(const QStringList& files) {
    std::vector<Input> inputs;
    for (const QString& file : files) {
        try {
            const auto project =
                isProjectFile(file) ? std::make_shared<const ProjectFile>(loadProjectAndWarn(file)) : nullptr;
            if (project) {
                warnOfExports(*project);
            }
            for (qsizetype index = 0; index < (project ? project->project.levels.size() : 1); ++index) {
                inputs.push_back({project ? project->pathOfLevel(index) : file, project});
            }
        } catch (const FormatError& error) {
            inputs.push_back({file, nullptr, error.message()});
        }
    }
    return inputs;
}

Report reportOn(const Input& input, const SearchLimits& limits, bool searches) {
    Report report{.file = input.file, .failure = input.failure};
    if (!report.failure.isEmpty()) {
        return report;
    }
    try {
        Budget budget = Budget::lasting(limits.time);
        budget.memoryBytes = limits.memory;
        LoadedLevel loaded = input.project ? loadListedLevel(input.file) : loadLevel(input.file);
        report.level = std::move(loaded.level);
        report.warnings = loaded.warnings;
        CheckOptions options{.searches = searches};
        if (input.project) {
            options.projectLevels = setOf(input.project->project.levels);
            report.projectWarnings = warningsOnSharing(report.level, input.project->project.library);
        }
        report.found = assess(report.level, budget, options);
    } catch (const FormatError& error) {
        report.failure = error.message();
    }
    return report;
}

ExitCode check(const QCommandLineParser& arguments) {
    const SearchLimits limits = searchLimitsOf(arguments);
    const bool searches = !arguments.isSet("no-lint");
    const std::vector<Input> inputs = inputsOf(arguments.positionalArguments());
    Fitness gravest = Fitness::Sound;
    std::map<const ProjectFile*, std::vector<LevelSummary>> earlierLevels;
    const auto take = [&](std::size_t index, Report report) {
        gravest = std::max(gravest, report.failure.isEmpty() ? report.found.fitness() : Fitness::Unreadable);
        if (const ProjectFile* project = inputs[index].project.get(); project != nullptr && searches) {
            std::vector<LevelSummary>& levels = earlierLevels[project];
            levels.push_back(summaryOf(report.level, report.file, report.found));
            if (const QString warning = warningsOnProgression(levels).last(); !warning.isEmpty()) {
                report.projectWarnings << warning;
            }
        }
        print(report, arguments.isSet(jsonOption()));
    };
    inParallel(
        inputs.size(), [&](std::size_t index) { return reportOn(inputs[index], limits, searches); }, take, {},
        limits.jobs);
    return exitCodeOf(gravest);
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = "Solve levels, or all of a project's, and list their problems.",
            .operands = {"FILE..."},
            .options =
                QList{jsonOption()} + searchLimitOptions() +
                QList<QCommandLineOption>{{"no-lint", "Skip the checks that need searches of their own."}},
            .run = check};
}

} // namespace sightline::cli
