#pragma once

#include "Format.h"

namespace sightline::ponderguy {

/// The level as PonderGuy's JSON. Throws `FormatError`.
WriteResult writeLevel(const Level& level);

} // namespace sightline::ponderguy
