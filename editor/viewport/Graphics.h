#pragma once

#include <QSurfaceFormat>

namespace sightline {

/// Sets what Qt3D needs to be set before the application object is made.
void prepareGraphics();

/// What the viewport draws with, found once. None if the system offers no OpenGL 3.3.
const std::optional<QSurfaceFormat>& viewportFormat();

} // namespace sightline
