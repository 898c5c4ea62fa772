#pragma once

#include "edit/Draft.h"
#include "level/Arrangement.h"

// Copying, pasting and deleting the selection. They may throw `EditRefused`.
namespace sightline {

/// The selection as a level of its own, with the materials that it uses. Whole pieces and mirrors stay as
/// they are; other blocks share one piece, which is marked as loose.
Level excerptOf(const Level& level, const Arrangement& arrangement, const Selection& selection);

/// The level with only the selected blocks and mirrors, and with its settings, but without its start or
/// stages.
Level selectedPartOf(Level level, const Selection& selection);

/// Gives the piece that loose blocks are to join. It may add one, to the level and the arrangement.
using HomeOfBlocks = std::function<Handle(Level&, Arrangement&)>;

/// Adds the pieces and mirrors of any level, and selects them. They keep their place if that is free, and
/// otherwise move aside along x.
void paste(Draft& draft, Arrangement arrangement, Level excerpt, const HomeOfBlocks& home);

void deleteSelection(Draft& draft);

} // namespace sightline
