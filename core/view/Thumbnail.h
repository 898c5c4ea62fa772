#pragma once

#include "level/Level.h"

#include <stop_token>

namespace sightline {

/// The player's view of the level's opening, row by row from the top. It follows a ray for each pixel, so it
/// needs no graphics and any thread may call. If it is stopped, rows are missing.
std::vector<Color> thumbnailOf(const Level& level, int width, int height, const std::stop_token& stop = {});

} // namespace sightline
