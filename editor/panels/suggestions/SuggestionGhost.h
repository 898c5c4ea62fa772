#pragma once

#include "suggest/Tweak.h"
#include "tools/Feedback.h"

namespace sightline {

/// Shows what the tweaks would do to the level in that arrangement: what comes is orange, and what goes red.
void drawGhost(Feedback& feedback, const Level& level, const Arrangement& arrangement, const Tweaks& tweaks);

} // namespace sightline
