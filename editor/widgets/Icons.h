#pragma once

#include "level/GameType.h"

#include <QIcon>

namespace sightline {

/// An icon from resources/icons. Its `currentColor` follows the palette, so it suits light and dark themes.
QIcon themedIcon(const QString& name);

inline QString iconNameOf(GameType::Icon icon) {
    return QStringLiteral("type-") +
           QString::fromUtf8(GameType::iconNames.at(static_cast<std::size_t>(icon)));
}

} // namespace sightline
