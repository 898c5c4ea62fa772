#pragma once

#include "checks/Assessment.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace sightline::cli {

enum class ExitCode : std::uint8_t { Done = 0, Negative = 1, Failed = 2, Undecided = 3 };

constexpr ExitCode exitCodeOf(Fitness gravest) {
    constexpr std::array codes{ExitCode::Done, ExitCode::Undecided, ExitCode::Negative, ExitCode::Failed};
    return codes.at(static_cast<std::size_t>(gravest));
}

/// The arguments make no sense.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// One of the program's verbs.
struct Command {
    QString name;
    QString summary;
    QStringList operands; ///< As the help shows them. A last one that ends in "..." may be repeated.
    QList<QCommandLineOption> options;

    /// Gets as many positional arguments as `operands` allows. May throw `UsageError` and `FormatError`.
    ExitCode (*run)(const QCommandLineParser& arguments);
};

// Each is in a file of its own.
Command checkCommand();
Command routeCommand();
Command infoCommand();
Command convertCommand();
Command exportCommand();
Command generateCommand();
Command renderCommand();

} // namespace sightline::cli
