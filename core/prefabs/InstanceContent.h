#pragma once

#include "level/Level.h"

namespace sightline {

/// What the prefab would hold if it were made of this instance. What ties the instance to the rest of its
/// level is left out. Its members must have their parts. Throws `EditRefused`.
Level contentOf(const Level& level, const Instance& instance);

/// Gives a part to each of the instance's pieces, mirrors and fixtures that lacks one of its own.
void namePartsOf(Level& level, const Instance& instance);

} // namespace sightline
