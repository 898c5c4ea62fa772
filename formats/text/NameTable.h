#pragma once

#include <QHash>
#include <QString>

namespace sightline {

/// Hands out names that Godot and three.js neither change nor read a meaning into, each one once.
class NameTable {
public:
    /// As close to `wanted` as is safe, and never empty.
    std::string claim(const std::string& wanted);

private:
    /// Each name in use, with the last number that was appended to tell a later one from it.
    QHash<QString, int> taken_;
};

} // namespace sightline
