#pragma once

#include "grid/Space.h"

#include <vector>

namespace sightline {

/// The mirror planes in which a stroke is repeated.
struct Symmetry {
    bool onX = false;
    bool onZ = false;
    bool onScreen = false; ///< Across the screen's vertical in the player's view.
    /// Twice the point that all planes pass through, which may be a cell's middle or lie between cells.
    Offset doubledCentre{1, 0, 1};

    bool isOn() const { return onX || onZ || onScreen; }

    /// Where the planes meet. The screen's vertical needs a cell's middle or corner, and moves z there.
    Vec3 centre() const;

    /// Every image of a stroke, itself first.
    std::vector<Isometry> images() const;

    friend bool operator==(const Symmetry&, const Symmetry&) = default;
};

} // namespace sightline
