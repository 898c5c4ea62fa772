#include "cli/Console.h"

#include "LevelFile.h"
#include "text/Terminal.h"

#include <cstdio>

namespace sightline::cli {

void printLine(const QString& line) {
    printEscaped(stdout, line);
}

Json jsonOfTexts(const QStringList& texts) {
    Json list = Json::array();
    std::ranges::transform(texts, std::back_inserter(list), &QString::toStdString);
    return list;
}

void printJson(const Json& object) {
    printLine(QString::fromStdString(object.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

bool hasOutputFailed() {
    return std::ferror(stdout) != 0;
}

void printNote(const QString& line) {
    printEscaped(stderr, line);
}

void printError(const QString& message) {
    printNote("error: " + message);
}

void printWarnings(const QString& file, const Warnings& warnings) {
    for (const QString& warning : warnings) {
        printNote("warning: " + file + ": " + warning);
    }
}

Level loadAndWarn(const QString& file, const ReadOptions& options) {
    LoadedLevel loaded = loadLevel(file, options);
    printWarnings(file, loaded.warnings);
    return std::move(loaded.level);
}

ProjectFile loadProjectAndWarn(const QString& file) {
    ProjectFile loaded = loadProject(file);
    printWarnings(file, loaded.warnings);
    if (loaded.project.levels.empty()) {
        printWarnings(file, {"the project has no level"});
    }
    return loaded;
}

QString counted(std::size_t count, const QString& noun) {
    return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace sightline::cli
