#pragma once

#include "project/ProjectFile.h"

#include <QCommandLineOption>
#include <nlohmann/json.hpp>

// All that the program prints goes through here, a line at a time, in UTF-8. Control characters are escaped,
// so that a name in a level cannot steer the terminal or forge a line.
namespace sightline::cli {

using Json = nlohmann::ordered_json;

inline QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object for each file."};
}

// To standard output.
void printLine(const QString& line);
Json jsonOfTexts(const QStringList& texts);
void printJson(const Json& object);
bool hasOutputFailed();

// To standard error.
void printNote(const QString& line);
void printError(const QString& message);
void printWarnings(const QString& file, const Warnings& warnings);

/// Loads a level and prints its warnings. Throws `FormatError`.
Level loadAndWarn(const QString& file, const ReadOptions& options = {});
ProjectFile loadProjectAndWarn(const QString& file);

/// Such as "1 move" or "4 moves".
QString counted(std::size_t count, const QString& noun);

template <typename Tag>
Json jsonOf(GridVector<Tag> vector) {
    return {vector.x, vector.y, vector.z};
}

/// Such as "(0, -2, 0)".
template <typename Tag>
QString textOf(GridVector<Tag> vector) {
    return QString("(%1, %2, %3)").arg(vector.x).arg(vector.y).arg(vector.z);
}

} // namespace sightline::cli
