#include "FormatRegistry.h"
#include "LevelFile.h"
#include "cli/Command.h"
#include "cli/Console.h"
#include "cli/Options.h"
#include "edit/Excerpt.h"
#include "look/LookEdits.h"
#include "project/ProjectPage.h"

#include <QFileInfo>

namespace sightline::cli {
namespace {

QList<QCommandLineOption> gltfOptions() {
    QList<QCommandLineOption> options{
        {"segments",
         "For glTF, HTML, OBJ and STL: the flat strips of a quarter circle (default 4; 8 for HTML).", "N"}};
    for (const WriteSwitch& option : writeSwitches) {
        options.append({option.name, QString("For glTF: %1.").arg(option.description)});
    }
    return options;
}

WriteOptions writeOptionsOf(const QCommandLineParser& arguments, const Format& format) {
    for (const QCommandLineOption& option : gltfOptions()) {
        const bool applies =
            option.names().contains("segments") ? format.info().hasCurves : format.info().takesOptions;
        if (arguments.isSet(option) && !applies) {
            throw UsageError("--" + option.names().first() + " does not apply to the format " +
                             format.info().id + '.');
        }
    }
    WriteOptions options{.curveSegments = arguments.isSet("segments") ? arguments.value("segments").toInt()
                                                                      : format.info().usualSegments};
    if (options.curveSegments < 1 || options.curveSegments > maxCurveSegments) {
        throw UsageError(QString("--segments takes a number from 1 to %1.").arg(maxCurveSegments));
    }
    for (const WriteSwitch& option : writeSwitches) {
        options.*option.value = arguments.isSet(option.name);
    }
    return options;
}

Voxelising voxelisingOf(const QCommandLineParser& arguments) {
    const Voxelising how{arguments.value("height").toInt(), arguments.isSet("hollow"),
                         arguments.isSet("z-up")};
    if (how.height < 1 || how.height > Voxelising::mostHeight) {
        throw UsageError(
            QString("--height takes a number of cells from 1 to %1.").arg(Voxelising::mostHeight));
    }
    return how;
}

Level narrowedTo(const Level& level, const QStringList& ids) {
    Selection selection;
    for (const QString& id : ids) {
        const std::optional<BodyIndex> body = level.find(id.toStdString());
        if (!body) {
            throw UsageError("--only: no piece or mirror has the id '" + id + "'.");
        }
        selection.bodies.insert(level.body(*body).handle);
    }
    return ids.isEmpty() ? level : selectedPartOf(level, selection);
}

QString lookNames() {
    QStringList names;
    for (const NamedLook& look : namedLooks()) {
        names << QString::fromUtf8(look.name).toLower();
    }
    return names.join(", ");
}

/// Null if none is asked for.
const NamedLook* wantedLookOf(const QCommandLineParser& arguments) {
    const NamedLook* look = findLook(arguments.value("look").toStdString());
    if (arguments.isSet("look") && look == nullptr) {
        throw UsageError("--look takes one of: " + lookNames() + '.');
    }
    return look;
}

ExitCode convertProject(const QCommandLineParser& arguments, const Format& format,
                        const WriteOptions& options) {
    const QString output = arguments.positionalArguments().at(1);
    if (!format.info().isAGame || arguments.isSet("only") || arguments.isSet("look")) {
        throw UsageError(
            "A project converts only to a page, and as it is. 'export' writes the other formats.");
    }
    const ProjectFile file = loadProjectAndWarn(arguments.positionalArguments().at(0));
    for (const QString& listed :
         file.project.levels + QStringList{QFileInfo(file.folder.projectFile()).fileName()}) {
        if (realPathOf(file.folder.pathOf(listed)) == realPathOf(output)) {
            throw UsageError("OUT is one of the project's own files.");
        }
    }
    const WriteResult page = pageOfProject(file, options);
    writeFiles({{output, page.bytes}});
    printWarnings(output, page.warnings);
    return ExitCode::Done;
}

ExitCode convert(const QCommandLineParser& arguments) {
    const QString input = arguments.positionalArguments().at(0);
    const QString output = arguments.positionalArguments().at(1);
    const Format& format = formatOf(arguments, output);
    WriteOptions options = writeOptionsOf(arguments, format);
    if (isProjectFile(input)) {
        return convertProject(arguments, format, options);
    }
    options.levelFile = QFileInfo(input).fileName();
    if (arguments.isSet("only") && (options.isPlayable || format.info().isAGame)) {
        throw UsageError("--only leaves out the start and the goals, which a playable export needs.");
    }
    if (QFileInfo::exists(output) && QFileInfo(input) == QFileInfo(output) &&
        (&format != &FormatRegistry::instance().native() || arguments.isSet("only") ||
         loadLevel(input).format != &format)) {
        throw UsageError("OUT is the same file as IN, and would hold less or another format.");
    }
    const NamedLook* look = wantedLookOf(arguments);
    Level level = loadAndWarn(input, {.voxelising = voxelisingOf(arguments)});
    if (look != nullptr) {
        applyLook(level, *look);
    }
    printWarnings(output, saveLevel(narrowedTo(level, arguments.values("only")), output, format, options));
    return ExitCode::Done;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = "Write a level in another format, or a project as a page.",
            .operands = {"IN", "OUT"},
            .options =
                QList<QCommandLineOption>{
                    formatOption(),
                    {"only", "Write only this piece or mirror; may be repeated.", "ID"},
                    {"look", "Give the level a look and its palette: " + lookNames() + '.', "NAME"},
                    {"height", "From a mesh: its height in cells (default 32).", "CELLS",
                     QString::number(Voxelising().height)},
                    {"hollow", "From a mesh: build only its surface."},
                    {"z-up", "From a mesh: z is up in the file, not y."}} +
                gltfOptions(),
            .run = convert};
}

} // namespace sightline::cli
