#pragma once

#include <QIcon>

namespace sightline {

/// An icon from resources/icons. Its `currentColor` follows the palette, so it suits light and dark themes.
QIcon themedIcon(const QString& name);

} // namespace sightline
