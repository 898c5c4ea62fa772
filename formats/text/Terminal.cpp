#include "text/Terminal.h"

namespace sightline {
namespace {

bool steersTerminal(QChar character) {
    const auto isIn = [&](char16_t first, char16_t last) { return character >= first && character <= last; };
    const bool breaksOrReordersText = isIn(0x2028, 0x202e) || isIn(0x2066, 0x2069);
    return character.category() == QChar::Other_Control || breaksOrReordersText;
}

} // namespace

void printEscaped(std::FILE* stream, const QString& line) {
    QString safe;
    for (const QChar character : line) {
        safe += steersTerminal(character) ? QString("\\u%1").arg(int{character.unicode()}, 4, 16, QChar('0'))
                                          : QString(character);
    }
    std::fputs(safe.append('\n').toUtf8().constData(), stream);
    std::fflush(stream);
}

} // namespace sightline
