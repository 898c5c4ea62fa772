#include "FormatRegistry.h"
#include "LevelFile.h"
#include "cli/Command.h"
#include "cli/Console.h"

namespace sightline::cli {
namespace {

QString writerIds() {
    QStringList ids;
    for (const Format* format : FormatRegistry::instance().writers()) {
        ids << format->info().id;
    }
    return ids.join(", ");
}

const Format& formatOf(const QCommandLineParser& arguments, const QString& output) {
    const FormatRegistry& registry = FormatRegistry::instance();
    const bool isNamed = arguments.isSet("to");
    const Format* format =
        isNamed ? registry.find(arguments.value("to").toLower()) : registry.writerFor(output);
    if (format == nullptr || !format->info().writes) {
        const QString cause = isNamed ? "Sightline writes no format '" + arguments.value("to") + "'."
                                      : "The name '" + output + "' does not tell the format.";
        throw UsageError(cause + " --to takes one of: " + writerIds() + '.');
    }
    return *format;
}

ExitCode convert(const QCommandLineParser& arguments) {
    const QString input = arguments.positionalArguments().at(0);
    const QString output = arguments.positionalArguments().at(1);
    const Format& format = formatOf(arguments, output);
    printWarnings(output, saveLevel(loadAndWarn(input), output, format));
    return ExitCode::Done;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = "Write a level in another format.",
            .operands = {"IN", "OUT"},
            .options = {{"to", "One of: " + writerIds() + ". By default OUT's extension tells.", "FORMAT"}},
            .run = convert};
}

} // namespace sightline::cli
