#pragma once

#include "tools/Feedback.h"
#include "tools/ToolContext.h"

namespace sightline {

/// A badge for each of the game's own fixtures and typed pieces, and wires for the selection's references.
void markGameThings(const ToolContext& context, Feedback& feedback);

/// The fixture whose badge the cursor is on.
std::optional<FixtureHandle> badgeUnder(const ToolContext& context, const Pointer& pointer);

/// Frames each instance that the selection is in, and faintly those that would follow an edit to it.
void markInstances(const ToolContext& context, Feedback& feedback);

} // namespace sightline
