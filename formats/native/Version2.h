#pragma once

#include "Format.h"

#include <span>
#include <string_view>

namespace sightline {

/// The keys that mean something only from version 2 on. In a file of version 1 they are unknown, and kept.
namespace keysOfVersion2 {

using Keys = std::span<const std::string_view>;

inline constexpr auto level = std::to_array<std::string_view>({"intents", "look", "types", "prefabs"});
inline constexpr auto material = std::to_array<std::string_view>({"glow", "from"});
inline constexpr auto rules = std::to_array<std::string_view>({"walking", "walls", "view"});
inline constexpr auto block = std::to_array<std::string_view>({"shape", "open"});
inline constexpr auto piece = std::to_array<std::string_view>(
    {"draggable", "gear", "grip", "group", "part", "carries", "fixtures", "type", "values"});
inline constexpr auto mirror =
    std::to_array<std::string_view>({"draggable", "gear", "grip", "group", "part"});
inline constexpr auto stage = std::to_array<std::string_view>({"on", "name"});
inline constexpr auto change = std::to_array<std::string_view>({"draggable"});

} // namespace keysOfVersion2

/// It may visit every block.
bool needsVersion2(const Level& level);

/// Moves the unknown keys that version 2 would read as its own under `foreign`, and warns of each name.
Warnings setAsideKeysOfVersion2(Level& level);

} // namespace sightline
