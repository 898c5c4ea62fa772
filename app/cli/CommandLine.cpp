#include "cli/CommandLine.h"

#include "cli/Console.h"

#include <QCoreApplication>

#include <algorithm>

namespace sightline::cli {
namespace {

/// Like `QCommandLineParser::process`, whose exit code for bad usage is not this program's.
void parse(QCommandLineParser& parser, const QStringList& arguments) {
    const QCommandLineOption help({"h", "help"}, "Show this help.");
    parser.addOption(help);
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
}

ExitCode run(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    const QString syntax = command.name + ' ' + command.operands.join(' ');
    parser.addPositionalArgument(command.name, command.summary, syntax);
    parser.addOptions(command.options);
    parse(parser, arguments);

    const qsizetype surplus = parser.positionalArguments().size() - command.operands.size();
    if (surplus < 0 || (surplus > 0 && !command.operands.last().endsWith("..."))) {
        throw UsageError("Expected: " + syntax);
    }
    return command.run(parser);
}

[[noreturn]] void answerWithoutCommand(const std::vector<Command>& commands, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("Checks, converts and generates Sightline levels, and exports projects. "
                                     "Each command has a --help of its own.");
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    for (const Command& command : commands) {
        const bool isFirst = &command == &commands.front();
        parser.addPositionalArgument(command.name, command.summary,
                                     isFirst ? command.name : "| " + command.name);
    }
    parse(parser, arguments);
    const QStringList words = parser.positionalArguments();
    throw UsageError(words.empty() ? "A command is missing." : "Unknown command '" + words.first() + "'.");
}

ExitCode dispatch(QStringList arguments) {
    const std::vector commands{checkCommand(),  routeCommand(),  infoCommand(),    convertCommand(),
                               exportCommand(), renderCommand(), generateCommand()};
    const auto command = std::ranges::find(commands, arguments.value(1), &Command::name);
    if (command == commands.end()) {
        answerWithoutCommand(commands, arguments);
    }
    arguments.removeAt(1);
    return run(*command, arguments);
}

} // namespace

ExitCode runCommandLine(QStringList arguments) {
    try {
        const ExitCode code = dispatch(std::move(arguments));
        if (!hasOutputFailed()) {
            return code;
        }
        printError("standard output cannot be written");
    } catch (const UsageError& error) {
        printError(error.what());
        printNote("Try '" + QCoreApplication::applicationName() + " --help'.");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return ExitCode::Failed;
}

} // namespace sightline::cli
