#pragma once

#include "level/Level.h"

namespace sightline {

/// What follows from any edit, whoever makes it: fixtures go with their cells, references follow renames, and
/// instances follow each other. Throws `EditRefused`, also if the level is then no longer valid.
void completeEdit(const Level& before, Level& after);

} // namespace sightline
