#pragma once

#include "level/Level.h"
#include "json/Expect.h"
#include "json/JsonWriter.h"

#include <span>

// A game's own types, and the values in their fields, as levels and projects hold them.
namespace sightline {

/// Those under the root's key "types". Throws `FormatError`.
std::vector<GameType> readTypes(JsonReader& json);
expect::Target expectValues(FieldValues& values);

/// A colour may be typed in any way that a level's other colours may.
void spellOutColors(Level& user, std::span<const GameType> types);

// Each writes its key too, and nothing if there are none.
void writeTypes(JsonWriter& out, const std::vector<GameType>& types);
void writeValues(JsonWriter& out, const FieldValues& values);

} // namespace sightline
