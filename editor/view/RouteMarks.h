#pragma once

#include "document/Staging.h"
#include "viewport/Overlay.h"

namespace sightline {

/// A mark on each tile of floor that the walker can reach.
Overlay floorMarksOf(const Staging& staging);

/// The route, dashed where it crosses a gap that only looks closed.
Overlay routeLineOf(const Staging& staging);

/// The walker and the goals. Those of the stage that is shown stand out.
void markStages(Overlay& overlay, const Camera& camera, const Level& level, StageIndex shown);

} // namespace sightline
