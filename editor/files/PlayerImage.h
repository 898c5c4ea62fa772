#pragma once

#include "ImageOptions.h"
#include "level/Level.h"

namespace sightline {

/// Writes the player's view of the level's opening as a PNG file. Throws `FormatError`.
void savePlayerImage(const Level& level, const ImageOptions& options, const QString& path);

} // namespace sightline
