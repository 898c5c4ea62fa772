#pragma once

#include <QByteArray>
#include <string_view>

// What is wrong with a file, whatever its format. Each function throws `FormatError`.
namespace sightline {

inline constexpr qint64 maxFileSize = qint64{256} << 20;

inline constexpr std::string_view projectSignature = "sightline-project";

void checkFileSize(qint64 size);

/// Throws if git has left a merge conflict in the text.
void checkForConflictMarkers(const QByteArray& bytes);

/// Says what the bytes, which no format recognises, are instead.
[[noreturn]] void refuseUnrecognised(const QByteArray& bytes);

} // namespace sightline
