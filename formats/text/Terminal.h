#pragma once

#include <QString>

#include <cstdio>

namespace sightline {

/// Prints one line in UTF-8. What could steer the terminal is escaped as JSON would, so a line of JSON keeps
/// its meaning.
void printEscaped(std::FILE* stream, const QString& line);

} // namespace sightline
