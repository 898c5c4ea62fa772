#pragma once

#include "level/Level.h"

namespace sightline {

/// Makes the instance's members what the content says. Those that stay keep their handles and ids, and what
/// ties them to the rest of the level: stages' changes, intents, and wiring and references that lead out of
/// the instance. Throws `EditRefused`.
void renewInstance(Level& level, const Instance& instance, Level content);

} // namespace sightline
