#pragma once

#include "edit/EditRefused.h"

// A group is the pieces and mirrors that have its name. Edits may throw `EditRefused`.
namespace sightline {

std::set<Handle> membersOf(const Level& level, const std::string& group);

/// "Group 1", or the lowest number that is free.
std::string unusedGroupName(const Level& level);

/// An empty name takes them out of their groups.
void putInGroup(Level& level, const std::set<Handle>& bodies, const std::string& group);

/// Refuses a name that another group has, since the two could not be told apart again. An instance of
/// a prefab stays one.
void renameGroup(Level& level, const std::string& group, const std::string& name);

/// Only what is in an instance of a prefab has a `part`.
void forgetPartsOutsideInstances(Level& level);

} // namespace sightline
