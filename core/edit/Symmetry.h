#pragma once

#include "grid/Isometry.h"

#include <vector>

namespace sightline {

/// The mirror planes in which a stroke is repeated.
struct Symmetry {
    bool onX = false;
    bool onZ = false;
    bool onScreen = false;     ///< Across the screen's vertical in the player's view.
    Cell centre;               ///< All planes pass through the middle of this cell,
    bool betweenCells = false; ///< or through its lowest corner.

    bool isOn() const { return onX || onZ || onScreen; }

    /// Every image of a stroke, itself first.
    std::vector<Isometry> images() const;

    friend bool operator==(const Symmetry&, const Symmetry&) = default;
};

} // namespace sightline
