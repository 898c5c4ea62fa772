#pragma once

#include "edit/EditRefused.h"
#include "spots/Seat.h"

#include <optional>
#include <string>
#include <vector>

namespace sightline {

// Edits to plates and doors. Handles must be the level's. They may throw `EditRefused`.

Fixture& fixtureOf(Level& level, FixtureHandle handle);
const Fixture& fixtureOf(const Level& level, FixtureHandle handle);
/// The plate or door. Props and the game's own fixtures share a side with anything.
std::optional<FixtureHandle> fixtureOn(const Level& level, const Seat& seat);
/// One of the game's own, of that type or else of any.
std::optional<FixtureHandle> gameFixtureOn(const Level& level, const Seat& seat,
                                           std::optional<std::string_view> type = {});
/// None if it is no plate.
std::optional<PlateIndex> plateIndexOf(const Level& level, FixtureHandle handle);

/// Under an id made from its kind.
FixtureHandle placeFixture(Level& level, const Seat& seat, decltype(Fixture::kind) kind);
/// Also to another piece.
void moveFixture(Level& level, FixtureHandle handle, const Seat& seat);
void renameFixture(Level& level, FixtureHandle handle, const std::string& id);

/// Those that it names, or that name it.
std::vector<FixtureHandle> partnersOfDoor(const Level& level, FixtureHandle door);
void unpairDoor(Level& level, FixtureHandle door);
/// Each leads to the other alone.
void pairDoors(Level& level, FixtureHandle one, FixtureHandle other);

} // namespace sightline
