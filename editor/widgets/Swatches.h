#pragma once

#include "level/Color.h"

#include <QIcon>

#include <optional>

namespace sightline {

/// A patch of the colour, which keeps it when its row is selected.
QIcon swatchIcon(Color color);

/// Asks in a dialog. None if that is cancelled.
std::optional<Color> askForColor(QWidget& parent, const QString& title, Color initial);

} // namespace sightline
