#pragma once

#include "tools/Grabbers.h"

namespace sightline {

/// Knobs at the ends of a slide's range, a ring on a pivot with letters for the other axes, and squares on a
/// mirror's corners.
std::vector<Grabber> grabbersOfBody(const Level& level, const Arrangement& arrangement, BodyIndex body);

} // namespace sightline
