#pragma once

#include "Format.h"

#include <QCommandLineParser>

#include <chrono>

// Options that several commands share. Reading one may throw `UsageError`.
namespace sightline::cli {

/// `purpose` is the help's sentence, without the default and the full stop.
QCommandLineOption timeLimitOption(const QString& purpose);
std::chrono::duration<double> timeLimitOf(const QCommandLineParser& arguments);

/// What checking one level may take, and how many are checked at once.
struct SearchLimits {
    std::chrono::duration<double> time{};
    std::size_t memory = 0;
    int jobs = 1;
};

QList<QCommandLineOption> searchLimitOptions();
SearchLimits searchLimitsOf(const QCommandLineParser& arguments);

QCommandLineOption formatOption();
/// The one that the option names, or else the output's extension.
const Format& formatOf(const QCommandLineParser& arguments, const QString& output);

} // namespace sightline::cli
