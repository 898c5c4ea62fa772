#pragma once

#include "Palette.h"

namespace sightline::vox {

/// That of a file which has none of its own.
Palette defaultPalette();

} // namespace sightline::vox
