#include "LevelFile.h"
#include "cli/Command.h"
#include "cli/Console.h"
#include "level/Arrangement.h"
#include "native/Version2.h"

namespace sightline::cli {
namespace {

using Counts = std::vector<std::pair<std::string, std::size_t>>;

Counts countsOfVersion2(const Level& level) {
    std::size_t wedges = 0;
    for (const Piece& piece : level.pieces) {
        piece.blocks.forEachBlock([&](const Block& block) { wedges += block.form.isWedge() ? 1U : 0U; });
    }
    std::size_t doors = 0;
    forEachFixture(level, [&](const Fixture& fixture) { doors += fixture.door() != nullptr ? 1U : 0U; });
    return {{"wedge", wedges},
            {"fixture", fixturesOf(level).size()},
            {"plate", platesOf(level).size()},
            {"door", doors},
            {"train", gearTrainsOf(level).size()}};
}

void printInfo(const QString& file, const Level& level, bool asJson) {
    const std::optional<CellBox> bounds = filledBounds(level, openingArrangement(level));
    Counts counts{
        {"block", level.blockCount()},  {"cell", level.cellCount()},
        {"piece", level.pieces.size()}, {"mirror", level.mirrors.size()},
        {"stage", level.stages.size()}, {"material", level.materials.size()},
    };

    Json json{{"file", file.toStdString()}};
    QStringList phrases;
    if (needsVersion2(level)) {
        std::ranges::copy(countsOfVersion2(level), std::back_inserter(counts));
        json["walking"] = level.walksFreely() ? "free" : "auto";
    }
    for (const auto& [noun, count] : counts) {
        json[noun + 's'] = count;
        phrases << counted(count, QString::fromStdString(noun));
    }
    json["min"] = bounds ? cli::jsonOf(bounds->min) : Json();
    json["max"] = bounds ? cli::jsonOf(bounds->max) : Json();

    if (asJson) {
        printJson(json);
    } else {
        printLine(file + ": " + (level.walksFreely() ? "free walking; " : "") + phrases.join(", ") +
                  (bounds ? "; from " + textOf(bounds->min) + " to " + textOf(bounds->max) : QString()));
    }
}

ExitCode info(const QCommandLineParser& arguments) {
    const QString file = arguments.positionalArguments().first();
    if (!isProjectFile(file)) {
        printInfo(file, loadAndWarn(file), arguments.isSet(jsonOption()));
        return ExitCode::Done;
    }
    const ProjectFile project = loadProjectAndWarn(file);
    ExitCode code = ExitCode::Done;
    for (qsizetype index = 0; index < project.project.levels.size(); ++index) {
        try {
            const QString path = project.pathOfLevel(index);
            printInfo(path, loadListedLevel(path).level, arguments.isSet(jsonOption()));
        } catch (const FormatError& error) {
            printError(error.message());
            code = ExitCode::Failed;
        }
    }
    return code;
}

} // namespace

Command infoCommand() {
    return {.name = "info",
            .summary = "Count what a level holds, or each of a project's.",
            .operands = {"FILE"},
            .options = {jsonOption()},
            .run = info};
}

} // namespace sightline::cli
