#pragma once

#include "edit/BlockEdits.h"
#include "tools/Tool.h"

// The blocks that symmetry pairs with the one under the cursor.
namespace sightline {

/// Visits the target's cell, and each filled cell that symmetry pairs it with.
void forEachTwin(const ToolContext& context, const Target& target,
                 const std::function<void(Handle piece, Cell cell, const Isometry& image)>& visit);

/// A change to a block, given the symmetry that took the stroke there.
using StrokeStyle = std::function<void(Block& inWorld, const Isometry& image)>;

/// The edit that restyles the target's block and its symmetric twins.
Edit restyling(const ToolContext& context, const Target& target, StrokeStyle style);

} // namespace sightline
