#pragma once

#include "tools/Feedback.h"
#include "tools/ToolContext.h"

namespace sightline {

/// If the top under the mouse is no floor, or its nearest side is closed: says why, and lights the culprit.
void explainFloorUnder(const ToolContext& context, const Pointer& pointer, Feedback& feedback);

} // namespace sightline
