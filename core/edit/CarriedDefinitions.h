#pragma once

#include "edit/OuterWiring.h"

// The types and prefabs that go with an excerpt.
namespace sightline {

/// The excerpt has copies of some of the level's bodies and fixtures. Those that are only a part of an
/// instance leave it.
void addDefinitions(Level& excerpt, const Level& level);

/// Before a paste. The level gets the types and prefabs that it lacks, and the excerpt's instances get names
/// that are free. A prefab that is unlike its namesake stays apart, under a numbered name.
void takeDefinitions(Level& level, Level& excerpt, Offset shift);

/// After it. What referred to something in the excerpt refers to the copy.
void redirectReferences(Level& level, const Level& excerpt, const Rewiring& rewiring);

} // namespace sightline
