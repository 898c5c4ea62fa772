#include "cli/Options.h"

#include "FormatRegistry.h"
#include "cli/Command.h"

namespace sightline::cli {
namespace {

QString writerIds() {
    QStringList ids;
    for (const Format* format : FormatRegistry::instance().writers()) {
        ids << format->info().id;
    }
    return ids.join(", ");
}

} // namespace

QCommandLineOption timeLimitOption(const QString& purpose) {
    return {"time-limit", purpose + " (default 10).", "SECONDS", "10"};
}

std::chrono::duration<double> timeLimitOf(const QCommandLineParser& arguments) {
    const QString text = arguments.value("time-limit");
    bool isNumber = false;
    const double seconds = text.toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0)) {
        throw UsageError("--time-limit takes a number of seconds, not '" + text + "'.");
    }
    return std::chrono::duration<double>(seconds);
}

QCommandLineOption formatOption() {
    return {"to", "One of: " + writerIds() + ". By default OUT's extension tells.", "FORMAT"};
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

} // namespace sightline::cli
