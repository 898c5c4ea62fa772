#pragma once

#include "solving/Playback.h"
#include "viewport/Overlay.h"

namespace sightline {

/// An arrow along the way that the mover is dragged.
void markGesture(Overlay& overlay, const Level& level, const Arrangement& arrangement,
                 const Playback::Gesture& gesture);

} // namespace sightline
