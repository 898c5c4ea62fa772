#pragma once

#include <QByteArray>

#include <optional>

// A share code is a level's JSON in base64, one byte to a character.
namespace sightline::ponderguy {

/// The JSON, as UTF-8. The code may be wrapped, unpadded or URL-safe. None if the text is not base64.
std::optional<QByteArray> decodeShareCode(const QByteArray& code);

/// Takes valid JSON in UTF-8.
QByteArray encodeShareCode(const QByteArray& json);

} // namespace sightline::ponderguy
