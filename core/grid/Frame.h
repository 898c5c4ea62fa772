#pragma once

#include "grid/Box.h"
#include "grid/Rotation.h"

namespace sightline {

/// Where a piece stands: its own cell (0, 0, 0) lies at `origin`, and it turns about that cell's centre.
struct Frame {
    Cell origin;
    Rotation rotation;

    constexpr Cell toWorld(Cell local) const { return origin + rotation(local - Cell{}); }
    constexpr Cell toLocal(Cell world) const { return Cell{} + rotation.inverse()(world - origin); }

    constexpr CellBox toWorld(const CellBox& local) const {
        return CellBox::spanning(toWorld(local.min), toWorld(local.max));
    }

    constexpr CellBox toLocal(const CellBox& world) const {
        return CellBox::spanning(toLocal(world.min), toLocal(world.max));
    }

    friend constexpr bool operator==(const Frame&, const Frame&) = default;
};

} // namespace sightline
