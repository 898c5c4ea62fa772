#include "cli/CheckOutput.h"
#include "cli/Command.h"
#include "cli/Console.h"
#include "cli/Options.h"
#include "project/Shipping.h"

namespace sightline::cli {
namespace {

void printShipmentAsJson(const ProjectFile& file, const Shipment& shipment) {
    Json levels = Json::array();
    for (const LevelSummary& level : shipment.levels) {
        const bool isRead = level.fitness != Fitness::Unreadable;
        levels.push_back(
            {{"file", file.pathOfLevel(std::ssize(levels)).toStdString()},
             {"verdict", isRead ? Json(nameOf(level.verdict)) : Json()},
             {"moves", isRead && level.verdict == Verdict::Solvable ? Json(level.moves) : Json()},
             {"errors", jsonOfTexts(level.errors)},
             {"warnings", jsonOfTexts(level.warnings)}});
    }
    printJson({{"file", file.folder.projectFile().toStdString()},
               {"stopped", shipment.isStopped},
               {"written", jsonOfTexts(shipment.written)},
               {"removed", jsonOfTexts(shipment.removed)},
               {"unchanged", shipment.unchanged},
               {"levels", levels}});
}

void printShipmentAsText(const ProjectFile& file, const Shipment& shipment) {
    for (const QString& path : shipment.written) {
        printLine("wrote " + file.folder.pathOf(path));
    }
    for (const QString& path : shipment.removed) {
        printLine("removed " + file.folder.pathOf(path));
    }
    if (!shipment.isStopped) {
        printLine(file.folder.projectFile() + ": " + counted(shipment.levels.size(), "level") + " checked, " +
                  counted(static_cast<std::size_t>(shipment.written.size()), "file") + " written, " +
                  QString::number(shipment.unchanged) + " up to date");
    }
}

void printFaults(const ProjectFile& file, const Shipment& shipment) {
    for (qsizetype index = 0; const LevelSummary& level : shipment.levels) {
        const QString path = file.pathOfLevel(index++);
        printWarnings(path, level.warnings);
        std::ranges::for_each(aboutFile(path, level.errors), printError);
        if (level.fitness == Fitness::Undecided) {
            printError(path + ": undecided within the time limit");
        } else if (level.fitness == Fitness::Unreadable && !shipment.isStopped) {
            printWarnings(path, {"the level is left out"});
        }
    }
    printWarnings(file.folder.projectFile(), shipment.warnings);
    if (shipment.isStopped) {
        printNote("Nothing was written. --force exports all the same.");
    }
}

ExitCode exportProject(const QCommandLineParser& arguments) {
    const SearchLimits limits = searchLimitsOf(arguments);
    const QString path = arguments.positionalArguments().first();
    if (QFileInfo(path).isFile() && !isProjectFile(path)) {
        loadAndWarn(path); // Which names what else is wrong with it.
        throw UsageError("'" + path + "' is a level, and not a project. 'convert' exports one level.");
    }
    const ProjectFile file = loadProjectAndWarn(path);
    try {
        const Shipment shipment = ship(file, {.timeLimit = limits.time,
                                              .memoryLimit = limits.memory,
                                              .threads = limits.jobs,
                                              .isForced = arguments.isSet("force"),
                                              .mayWriteOutside = arguments.isSet("allow-outside"),
                                              .isAfresh = arguments.isSet("all")});
        printFaults(file, shipment);
        (arguments.isSet(jsonOption()) ? printShipmentAsJson : printShipmentAsText)(file, shipment);
        return exitCodeOf(shipment.fitness());
    } catch (const ExportOutside& error) {
        throw FormatError(error.cause() + "; --allow-outside lets an export write there", {}, error.file());
    }
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .summary = "Check a project, and bring each export that it lists up to date.",
            .operands = {"PROJECT"},
            .options = QList{jsonOption()} + searchLimitOptions() +
                       QList<QCommandLineOption>{
                           {"force", "Export even if a level is unreadable, undecided or has an error."},
                           {"allow-outside", "Let exports write outside the project's folder."},
                           {"all", "Check and make everything afresh."}},
            .run = exportProject};
}

} // namespace sightline::cli
