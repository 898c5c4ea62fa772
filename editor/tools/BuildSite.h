#pragma once

#include "picture/Reflection.h"
#include "tools/ToolContext.h"

namespace sightline {

/// A place to build at: against a block's side, or on the grid.
struct BuildSite {
    std::optional<Handle> piece; ///< None on the grid.
    Isometry toWorld;            ///< From that piece's own cells.
    Cell cell;                   ///< The empty cell beside the surface.
    Side side = Side::PosY;      ///< The way that the surface faces.
    Vec3 point{0.0};
    Reflection reflection; ///< Through which it is seen.

    /// The filled cell that it lies against. None on the grid.
    std::optional<Cell> support() const {
        return piece ? std::optional(cell - normalOf(side)) : std::nullopt;
    }
    /// Where a block of that size goes: against the surface, and across it on multiples of its size.
    CellBox boxFor(int size) const;
};

std::optional<BuildSite> buildSiteUnder(const ToolContext& context, const Pointer& pointer);
/// The same on the grid, whatever blocks show there.
std::optional<BuildSite> gridSiteUnder(const ToolContext& context, const Pointer& pointer);

/// Follows a drag from a site: across the surface, or along its normal while Shift is held.
class Sweep {
public:
    Sweep(const BuildSite& site, const Pointer& press)
        : site_(site), pressed_(press.position), point_(site.point) {}

    void follow(const Pointer& pointer);

    /// False until the mouse has moved further than a click does.
    bool hasMoved() const { return hasMoved_; }
    /// From the site's cell to the one reached.
    Offset reach() const;
    /// How far the mouse has gone, to the nearest cell.
    Offset travel() const { return cellAt(point_ - site_.point + 0.5) - Cell{}; }
    /// Grows `first` by whole copies of itself until it takes in the cell reached.
    CellBox grow(const CellBox& first) const;

private:
    BuildSite site_;
    Vec2 pressed_;
    Vec3 point_;
    bool hasMoved_ = false;
};

} // namespace sightline
