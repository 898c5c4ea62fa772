#pragma once

#include "level/Level.h"

#include <QString>

namespace sightline {

/// What an edit did that does not meet the eye. Empty if there is nothing to tell.
QString remarkOnEdit(const Level& before, const Level& after);

} // namespace sightline
