#include "native/CellCount.h"

#include "FormatError.h"

#include <utility>

namespace sightline {

namespace {

// Depths within the list of pieces.
constexpr int inPiece = 2;
constexpr int inBlock = 4;

/// The offset of the quote that ends the string.
std::size_t endOfString(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2U : 1U;
    }
    return at;
}

/// Of a block, given what follows its key "size".
std::size_t cellsBeyondOne(std::string_view rest) {
    const std::size_t value = rest.find_first_not_of(" \t\r\n:");
    const char digit =
        value != std::string_view::npos && rest.substr(0, value).find(':') != std::string_view::npos
            ? rest[value]
            : '1';
    return digit == '2' ? 7 : digit == '4' ? 63 : 0;
}

std::size_t cellsIn(std::string_view pieces) {
    std::size_t cells = 0;
    int depth = 0;
    bool isInBlocks = false;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const char letter = pieces[at];
        if (letter == '"') {
            const std::size_t start = std::exchange(at, endOfString(pieces, at)) + 1;
            const std::string_view word = pieces.substr(start, at - start);
            isInBlocks = depth == inPiece ? word == "blocks" : isInBlocks;
            cells +=
                isInBlocks && depth == inBlock && word == "size" ? cellsBeyondOne(pieces.substr(at + 1)) : 0;
        } else if (letter == '{' || letter == '[') {
            cells += ++depth == inBlock && isInBlocks ? 1 : 0;
        } else if ((letter == '}' || letter == ']') && --depth == 0) {
            break;
        }
    }
    return cells;
}

} // namespace

void checkCellCount(const JsonSource& source) {
    constexpr qsizetype readInAMoment = 2 << 20;
    if (const std::optional<JsonMark> pieces = source.rootMember("pieces");
        pieces && source.text().size() > readInAMoment) {
        const QByteArrayView text = source.textFrom(*pieces);
        enforce(validateCount(Counted::Cells, cellsIn({text.begin(), text.end()})));
    }
}

} // namespace sightline
