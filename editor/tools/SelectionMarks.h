#pragma once

#include "tools/Feedback.h"
#include "tools/ToolContext.h"

namespace sightline {

/// Shows the selection as it would be after a shift. It moves a matrix, and remeshes nothing.
void ghostSelection(const ToolContext& context, Feedback& feedback, Offset shift);

/// Tints what is selected, shows where a selected mover can go, and says when the pose is a tried one.
void markSelection(const ToolContext& context, Feedback& feedback);

} // namespace sightline
