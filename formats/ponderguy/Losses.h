#pragma once

#include "Format.h"

namespace sightline::ponderguy {

/// The one mirror that goes into a PonderGuy level, or null.
const Mirror* exportedMirrorOf(const Level& level);

/// Names all that a PonderGuy level cannot hold of this one.
Warnings lossesOf(const Level& level);

} // namespace sightline::ponderguy
