#include "cli/Console.h"

#include "LevelFile.h"

#include <cstdio>

namespace sightline::cli {
namespace {

bool steersTerminal(QChar character) {
    const auto isIn = [&](char16_t first, char16_t last) { return character >= first && character <= last; };
    const bool breaksOrReordersText = isIn(0x2028, 0x202e) || isIn(0x2066, 0x2069);
    return character.category() == QChar::Other_Control || breaksOrReordersText;
}

/// The escapes are JSON's, so a line of JSON keeps its meaning.
void print(std::FILE* stream, const QString& line) {
    QString safe;
    for (const QChar character : line) {
        safe += steersTerminal(character) ? QString("\\u%1").arg(int{character.unicode()}, 4, 16, QChar('0'))
                                          : QString(character);
    }
    std::fputs(safe.append('\n').toUtf8().constData(), stream);
    std::fflush(stream);
}

} // namespace

void printLine(const QString& line) {
    print(stdout, line);
}

void printJson(const Json& object) {
    printLine(QString::fromStdString(object.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

bool hasOutputFailed() {
    return std::ferror(stdout) != 0;
}

void printNote(const QString& line) {
    print(stderr, line);
}

void printError(const QString& message) {
    printNote("error: " + message);
}

void printWarnings(const QString& file, const Warnings& warnings) {
    for (const QString& warning : warnings) {
        printNote("warning: " + file + ": " + warning);
    }
}

Level loadAndWarn(const QString& file) {
    LoadedLevel loaded = loadLevel(file);
    printWarnings(file, loaded.warnings);
    return std::move(loaded.level);
}

QString counted(std::size_t count, const QString& noun) {
    return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace sightline::cli
