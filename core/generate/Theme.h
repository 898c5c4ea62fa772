#pragma once

#include "generate/Dice.h"
#include "level/Level.h"

namespace sightline::generator {

/// What each material of a generated level is for, in the order of its list.
enum class Paint : std::uint8_t { Path, Wall, Plinth, Roof, Water, Slider, Rotator };

inline Block blockOf(Cell at, Paint paint, Cuts cuts = {}) {
    return {.at = at, .cuts = cuts, .material = static_cast<MaterialIndex>(paint)};
}

inline constexpr Cuts domeCuts = columnCuts | edgesOf(Side::PosY);

/// A cylinder that lies along the axis.
constexpr Cuts roundAlong(Axis axis) {
    return ballCuts - edgesOf(sideOf(axis, true)) - edgesOf(sideOf(axis, false));
}

/// Gives the level a name, a background, and a material for each `Paint`.
void applyTheme(Level& level, Dice& dice);

} // namespace sightline::generator
