#pragma once

#include "edit/Draft.h"
#include "edit/EditRefused.h"

#include <span>

// Making prefabs, and keeping their instances alike. They may throw `EditRefused`.
namespace sightline {

/// The selection becomes the first instance of a new prefab, and stays selected. Blocks that are only a part
/// of their piece are split off. Gives the prefab's id, which is made from `name`.
std::string makePrefab(Draft& draft, const std::string& name);

/// A new instance, as an excerpt to paste. It has the types that it needs of those given.
Level excerptOfPrefab(Prefab prefab, std::span<const GameType> types);

/// The groups of the instances that the selection has a part of.
std::set<std::string> instancesIn(const Level& level, const Selection& selection);

/// For an edit that puts the selection in a new group, and so would take it out of every instance.
void requireNoInstanceIn(const Level& level, const Selection& selection);

/// It stays a group, and follows no more.
void unlinkInstance(Level& level, const std::string& group);

/// Its instances are unlinked.
void removePrefab(Level& level, const std::string& id);
void renamePrefab(Level& level, const std::string& id, const std::string& name);

/// Adds the prefab without its instances, or gives its content to the level's of that id, whose instances
/// follow.
void definePrefab(Level& level, Prefab prefab);

/// After any edit: where it has changed an instance, the prefab and the other instances follow. Refuses if it
/// has changed two of one prefab in different ways.
void followInstances(const Level& before, Level& after);

} // namespace sightline
