#pragma once

#include "edit/FixtureEdits.h"
#include "level/GameValues.h"

// Edits to a game's own types, and to the values in their fields. They may throw `EditRefused`.
namespace sightline {

/// Gives a type or a field another name, by which it is still known as itself.
void renameLastingly(auto& typeOrField, const std::string& id) {
    const std::string first = typeOrField.lastingId();
    typeOrField.id = id;
    typeOrField.firstId = first == id ? "" : first;
}

/// Null if there is none.
auto* findByLastingId(auto& types, std::string_view id) {
    const auto found = std::ranges::find(types, id, &GameType::lastingId);
    return found != types.end() ? &*found : nullptr;
}

/// Adds the type, or puts it in place of the one with its lasting id. Values follow their fields, in prefabs
/// too, and take a new form where that loses nothing. Any other value stays as it is, for the checks to name.
void defineType(Level& level, const GameType& type);

/// Refuses while a piece or fixture has it.
void removeType(Level& level, const std::string& id);

// The level may be const or not.
auto& valuesOf(auto& level, ValueOwner owner) {
    const Handle* piece = std::get_if<Handle>(&owner);
    return piece != nullptr ? level.findPiece(*piece)->values
                            : fixtureOf(level, std::get<FixtureHandle>(owner)).other()->values;
}

auto& typeIdOf(auto& level, ValueOwner owner) {
    const Handle* piece = std::get_if<Handle>(&owner);
    return piece != nullptr ? level.findPiece(*piece)->type
                            : fixtureOf(level, std::get<FixtureHandle>(owner)).other()->kind;
}

/// Visits each value that does not fit its field, or has none in its type. The field is null then.
void forEachMisfitValue(
    const Level& level,
    const std::function<void(ValueOwner, const FieldValues::value_type&, const TypeField*)>& visit);
std::size_t misfitValuesIn(const Level& level);

/// Makes references follow the pieces, mirrors and fixtures that an edit has renamed.
void followRenames(const Level& before, Level& after);

/// Makes references follow a level that its project has renamed.
void renameLevelIn(Level& level, const std::string& from, const std::string& to);

} // namespace sightline
