#pragma once

#include "level/Color.h"

#include <array>
#include <map>
#include <vector>

namespace sightline {

/// By colour index. Index 0 is no voxel.
using Palette = std::array<Color, 256>;

/// Sorts colours, given by their RGB value with the cells that have each, into at most 255 groups of like
/// ones. Gives each its index, and fills the palette with the groups' means.
std::map<std::uint32_t, std::uint8_t> indexColors(const std::map<std::uint32_t, std::size_t>& cellCounts,
                                                  Palette& palette);

} // namespace sightline
