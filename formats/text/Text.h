#pragma once

#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>

namespace sightline {

constexpr bool isSpace(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

/// Text as UTF-8 without a byte-order mark, whether it came so or as UTF-16. Other bytes pass unchanged.
QByteArray toUtf8(const QByteArray& bytes);

/// Text that was copied from a chat loses the backticks round it, and keeps its lines' numbers.
QByteArray withoutCodeFence(const QByteArray& bytes);

/// Someone's text for a message: in double quotes, and cut short if it is long.
QString inQuotes(std::string_view text);

/// In lower case and without spaces, so that " +X" and "+x" are the same word.
std::string folded(std::string_view word);

/// Whether `word` is `known` but for letter case, separators and a slip of the finger.
bool looksLike(std::string_view word, std::string_view known);

} // namespace sightline
