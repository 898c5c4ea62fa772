#pragma once

#include "grid/Side.h"
#include "level/Color.h"
#include "json/Expect.h"

/// Targets for the values that levels are made of.
namespace sightline::expect {

/// A whole number within the limit on coordinates.
Target coordinate(Sink<int> sink);

/// A list of three coordinates.
Target cell(Sink<Cell> sink);
Target offset(Sink<Offset> sink);

Target color(Sink<Color> sink);
Target axis(Sink<Axis> sink);
Target side(Sink<Side> sink);

} // namespace sightline::expect
