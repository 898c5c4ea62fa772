#pragma once

#include "tools/Feedback.h"
#include "tools/ToolContext.h"

namespace sightline {

/// Tints what is selected, and shows how selected movers move.
void markSelection(const ToolContext& context, Feedback& feedback);

} // namespace sightline
