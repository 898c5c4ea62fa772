#pragma once

#include "document/Staging.h"
#include "viewport/Overlay.h"

// Each leaves out the cells at the height `ceiling` and above.
namespace sightline {

/// A mark on each tile of floor that the walker can reach.
Overlay floorMarksOf(const Staging& staging, int ceiling);

/// The route, dashed where it crosses a gap that only looks closed.
Overlay routeLineOf(const Staging& staging, int ceiling);

/// The walker and the goals. Those of the stage that is shown stand out.
void markStages(Overlay& overlay, const Camera& camera, const Level& level, StageIndex shown, int ceiling);

} // namespace sightline
