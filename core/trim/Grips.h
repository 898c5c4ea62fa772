#pragma once

#include "grid/Space.h"
#include "level/Level.h"

#include <vector>

namespace sightline {

// Where a mover has its crank or its grips. Places are in the mover's own coordinates. A mirror's are one of
// the cells that touch its front, and the edge of the glass.

/// How far from its hub a crank, or a mirror's knob, can be taken hold of.
inline constexpr double crankReach = 0.95;
inline constexpr double knobReach = 0.4;

/// The designer's place, if that is on the mover. Otherwise a rotator has one on its axis, and a slider one
/// on each side that it slides along. None if it is hidden.
std::vector<Spot> gripPlacesOf(const Level& level, BodyIndex mover);

/// The middle of the crank or knob. Under its piece it hangs lower, to be seen.
Vec3 hubOf(const Level& level, BodyIndex mover, Spot place);

} // namespace sightline
