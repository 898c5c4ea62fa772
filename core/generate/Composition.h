#pragma once

#include "generate/Blueprint.h"

namespace sightline::generator {

/// Lower for a draft that is compact, on the screen and in depth, without being crowded.
int untidinessOf(const Blueprint& blueprint);

} // namespace sightline::generator
