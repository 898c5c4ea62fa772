#pragma once

#include "tools/Spot.h"

namespace sightline {

/// The edit that adds the blocks, and their symmetric twins, where they fit. They join `piece`; without one,
/// the selected fixed piece, else the first, else a new one. It is refused if none of them fits.
Edit building(const ToolContext& context, std::optional<Handle> piece, BlockStore blocks);

} // namespace sightline
