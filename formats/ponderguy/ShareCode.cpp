#include "ponderguy/ShareCode.h"

#include "text/Text.h"

#include <nlohmann/json.hpp>

namespace sightline::ponderguy {

std::optional<QByteArray> decodeShareCode(const QByteArray& code) {
    QByteArray digits = toUtf8(code);
    digits.removeIf([](char c) { return isSpace(c) || c == '='; });
    digits.replace('-', '+').replace('_', '/');
    const auto json =
        QByteArray::fromBase64Encoding(std::move(digits), QByteArray::AbortOnBase64DecodingErrors);
    if (!json) {
        return std::nullopt;
    }
    // The game's own codes are Latin-1. One made with the base64 program is UTF-8, which Latin-1 all but
    // never is.
    return json.decoded.isValidUtf8() ? *json : QString::fromLatin1(*json).toUtf8();
}

QByteArray encodeShareCode(const QByteArray& json) {
    const bool asciiOnly = true;
    return QByteArray::fromStdString(nlohmann::ordered_json::parse(json).dump(-1, ' ', asciiOnly)).toBase64();
}

} // namespace sightline::ponderguy
