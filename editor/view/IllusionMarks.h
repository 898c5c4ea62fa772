#pragma once

#include "picture/Picture.h"
#include "study/Reach.h"
#include "viewport/Overlay.h"

namespace sightline {

// Each leaves out the cells at the height `ceiling` and above.

/// The illusion links. The player's view gets a ring on each seam; any other, a line between the real cells.
Overlay linkMarksOf(const Picture& picture, bool isPlayerView, int ceiling);

/// The floor that some play reaches, and the gap that the nearest miss leaves.
Overlay reachMarksOf(const Reach& reach, int ceiling);

} // namespace sightline
