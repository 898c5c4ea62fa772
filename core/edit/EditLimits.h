#pragma once

#include "edit/EditRefused.h"

namespace sightline {

/// Throws `EditRefused` if an edit has made a level that could not be read again. Of the blocks, it looks
/// only at those that changed.
void requireStillValid(const Level& before, const Level& after);

} // namespace sightline
