#include "cli/Options.h"

#include "FormatRegistry.h"
#include "cli/Command.h"
#include "project/Project.h"

#include <QThread>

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

QList<QCommandLineOption> searchLimitOptions() {
    return {
        timeLimitOption("Stop after this long on each level"),
        {"memory-limit", "Work on each level within about this much memory (default 1024).", "MIB", "1024"},
        {"jobs", "Work on this many levels at once (default: one for each core, or 1 with --memory-limit).",
         "N"}};
}

SearchLimits searchLimitsOf(const QCommandLineParser& arguments) {
    const auto countOf = [&](const QString& option, const QString& unit) {
        const QString text = arguments.value(option);
        if (text.toUInt() == 0) {
            throw UsageError("--" + option + " takes a whole number of " + unit + ", not '" + text + "'.");
        }
        return text.toUInt();
    };
    const auto mostJobs = static_cast<unsigned>(Project::mostLevels);
    return {timeLimitOf(arguments), std::size_t{countOf("memory-limit", "MiB")} << 20U,
            arguments.isSet("jobs") ? static_cast<int>(std::min(countOf("jobs", "levels"), mostJobs))
            : arguments.isSet("memory-limit") ? 1
                                              : QThread::idealThreadCount()};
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
