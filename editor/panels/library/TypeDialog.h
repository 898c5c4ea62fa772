#pragma once

#include "level/Level.h"

#include <QWidget>

namespace sightline {

/// For a new type, or one of the level's. It tells meanwhile how many values would no longer fit.
std::optional<GameType> askForType(QWidget& parent, const Level& level,
                                   const std::optional<GameType>& present = {});

} // namespace sightline
