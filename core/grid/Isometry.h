#pragma once

#include "grid/Frame.h"

namespace sightline {

/// Any way of turning, flipping and shifting the grid onto itself. Call it on whatever is to be moved.
class Isometry {
public:
    constexpr Isometry() = default;

    /// Takes a piece's own cells into the world.
    constexpr explicit Isometry(const Frame& frame)
        : axes_{frame.rotation(Side::PosX), frame.rotation(Side::PosY), frame.rotation(Side::PosZ)},
          origin_(frame.origin) {}

    static constexpr Isometry shift(Offset by) { return Isometry(Frame{Cell{} + by, {}}); }

    /// Reflects in the plane across the axis at half of `doubledPlane`, so it may cut cells in two.
    static constexpr Isometry flip(Axis axis, int doubledPlane) {
        Isometry flipped = shift(along(axis, doubledPlane - 1));
        flipped.axes_[static_cast<std::size_t>(axis)] = sideOf(axis, false);
        return flipped;
    }

    /// Swaps left and right in the player's view, about the vertical line through that cell.
    static constexpr Isometry flipOnScreen(Cell through) {
        Isometry flipped = shift({through.x - through.z, 0, through.z - through.x});
        flipped.axes_ = {Side::PosZ, Side::PosY, Side::PosX};
        return flipped;
    }

    constexpr Side operator()(Side side) const {
        const Side image = axes_[static_cast<std::size_t>(axisOf(side))];
        return isPositive(side) ? image : opposite(image);
    }

    constexpr Offset operator()(Offset offset) const {
        return normalOf(axes_[0]) * offset.x + normalOf(axes_[1]) * offset.y + normalOf(axes_[2]) * offset.z;
    }

    constexpr Cell operator()(Cell cell) const { return origin_ + (*this)(cell - Cell{}); }

    template <typename Vector>
    constexpr Box<Vector> operator()(const Box<Vector>& box) const {
        return Box<Vector>::spanning((*this)(box.min), (*this)(box.max));
    }

    constexpr Edge operator()(Edge edge) const {
        return edgeBetween((*this)(sidesOf(edge)[0]), (*this)(sidesOf(edge)[1]));
    }

    constexpr Cuts operator()(Cuts cuts) const { return cuts.mapped(allEdges, *this); }
    constexpr SideSet operator()(SideSet sides) const { return sides.mapped(allSides, *this); }

    /// First `inner`, then this.
    constexpr Isometry operator*(const Isometry& inner) const {
        Isometry both;
        both.axes_ = {(*this)(inner.axes_[0]), (*this)(inner.axes_[1]), (*this)(inner.axes_[2])};
        both.origin_ = (*this)(inner.origin_);
        return both;
    }

    constexpr Isometry inverse() const {
        Isometry back;
        for (const Axis axis : allAxes) {
            const Side image = (*this)(sideOf(axis, true));
            back.axes_[static_cast<std::size_t>(axisOf(image))] = sideOf(axis, isPositive(image));
        }
        back.origin_ = Cell{} - back(origin_ - Cell{});
        return back;
    }

    /// Whether it turns a right hand into a left one.
    constexpr bool reflects() const {
        const bool evenOrder = nextAxis(axisOf(axes_[0])) == axisOf(axes_[1]);
        const bool evenSigns = isPositive(axes_[0]) == (isPositive(axes_[1]) == isPositive(axes_[2]));
        return evenOrder != evenSigns;
    }

    friend constexpr bool operator==(const Isometry&, const Isometry&) = default;

private:
    std::array<Side, 3> axes_{Side::PosX, Side::PosY, Side::PosZ}; ///< Where +x, +y and +z go.
    Cell origin_;                                                  ///< Where cell (0, 0, 0) goes.
};

} // namespace sightline
