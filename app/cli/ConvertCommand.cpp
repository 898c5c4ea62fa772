#include "LevelFile.h"
#include "cli/Command.h"
#include "cli/Console.h"
#include "cli/Options.h"

namespace sightline::cli {
namespace {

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
            .options = {formatOption()},
            .run = convert};
}

} // namespace sightline::cli
