#pragma once

#include "tools/Feedback.h"

namespace sightline {

/// Shows how a mover moves: arrows along a slide's range, or a pivot with its axis and the circle of its
/// turns.
void markMotion(Feedback& feedback, const Level& level, const Arrangement& arrangement, BodyIndex mover,
                const QColor& color);

/// The middle of the body when it is not dragged, in the world. Ranges are drawn from here.
Vec3 restingCentreOf(const Level& level, const Arrangement& arrangement, BodyIndex body);

} // namespace sightline
