#pragma once

#include "ImageOptions.h"
#include <QWidget>

namespace sightline {

/// Asks for a picture's size and sky, and remembers them.
std::optional<ImageOptions> askForImageOptions(QWidget& parent);

} // namespace sightline
