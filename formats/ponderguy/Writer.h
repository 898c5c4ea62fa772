#pragma once

#include "Format.h"

namespace sightline::ponderguy {

/// The level as PonderGuy's JSON. Throws `FormatError`.
WriteResult writeLevel(const Level& level, const Progress& progress);

} // namespace sightline::ponderguy
