#pragma once

#include "json/JsonSource.h"

namespace sightline {

/// Refuses a level with too many cells in a fraction of the time that reading them would take. Throws
/// `FormatError`.
void checkCellCount(const JsonSource& source);

} // namespace sightline
