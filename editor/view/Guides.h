#pragma once

#include "tools/Feedback.h"

// Marks that help the designer find their way, and belong to no tool.
namespace sightline {

/// The plane on which blocks stand in empty space. It fades out away from `centre`.
void drawGrid(Overlay& overlay, const Vec3& centre, int height, const QColor& ink);

/// The three axes, in the view's lower left corner.
void drawAxisIndicator(Overlay& overlay, const Camera& camera);

/// Dark on a pale sky, and pale on a dark one.
QColor inkOn(Color sky);

} // namespace sightline
