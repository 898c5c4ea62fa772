#pragma once

#include "grid/Box.h"
#include "grid/Rotation.h"
#include <utility>

namespace sightline {

/// Any way of turning, flipping and shifting the grid onto itself. Call it on whatever is to be moved.
class Isometry {
public:
    constexpr Isometry() = default;

    /// Turns about the centre of cell (0, 0, 0), and then takes that cell to `origin`.
    constexpr Isometry(Cell origin, Rotation rotation) : origin_(origin) {
        for (int quarter = 0; quarter < quartersOf(rotation.turn); ++quarter) {
            Source& first = sourceOf(nextAxis(rotation.axis, 1));
            Source& second = sourceOf(nextAxis(rotation.axis, 2));
            second = std::exchange(first, second.negated());
        }
    }

    static constexpr Isometry shift(Offset by) { return {Cell{} + by, {}}; }
    static constexpr Isometry turn(Rotation rotation) { return {{}, rotation}; }

    /// The one that takes +x, +y and +z to these sides, which must lie on three different axes.
    static constexpr Isometry withAxes(Cell origin, const std::array<Side, 3>& images) {
        Isometry made = shift(origin - Cell{});
        for (const Axis axis : allAxes) {
            const Side image = images[static_cast<std::size_t>(axis)];
            made.sourceOf(axisOf(image)) = {axis, static_cast<std::int8_t>(isPositive(image) ? 1 : -1)};
        }
        return made;
    }

    /// Reflects in the plane across the axis at half of `doubledPlane`, so it may cut cells in two.
    static constexpr Isometry flip(Axis axis, int doubledPlane) {
        Isometry flipped = shift(along(axis, doubledPlane - 1));
        flipped.sourceOf(axis) = flipped.sourceOf(axis).negated();
        return flipped;
    }

    /// Swaps left and right in the player's view, about the vertical line through that cell.
    static constexpr Isometry flipOnScreen(Cell through) {
        Isometry flipped = shift({through.x - through.z, 0, through.z - through.x});
        std::swap(flipped.sourceOf(Axis::X), flipped.sourceOf(Axis::Z));
        return flipped;
    }

    /// Where cell (0, 0, 0) goes.
    constexpr Cell origin() const { return origin_; }
    /// The turning and flipping alone, about that cell.
    constexpr Isometry withoutShift() const {
        Isometry linear = *this;
        linear.origin_ = {};
        return linear;
    }

    constexpr Side operator()(Side side) const {
        const Axis image = sources_[0].axis == axisOf(side)   ? Axis::X
                           : sources_[1].axis == axisOf(side) ? Axis::Y
                                                              : Axis::Z;
        return sideOf(image, isPositive(side) == (sources_[static_cast<std::size_t>(image)].sign > 0));
    }
    constexpr Offset operator()(Offset offset) const {
        if (sources_ == unturned) { // Nearly every block of a level, in the hottest loops.
            return offset;
        }
        return {sources_[0].of(offset), sources_[1].of(offset), sources_[2].of(offset)};
    }
    constexpr Cell operator()(Cell cell) const { return origin_ + (*this)(cell - Cell{}); }
    template <typename Vector>
    constexpr Box<Vector> operator()(const Box<Vector>& box) const {
        return Box<Vector>::spanning((*this)(box.min), (*this)(box.max));
    }
    constexpr Edge operator()(Edge edge) const {
        return edgeBetween((*this)(sidesOf(edge)[0]), (*this)(sidesOf(edge)[1]));
    }
    constexpr Cuts operator()(Cuts cuts) const { return cuts.empty() ? cuts : cuts.mapped(allEdges, *this); }
    constexpr SideSet operator()(SideSet sides) const {
        return sides.empty() || sides == everySide ? sides : sides.mapped(allSides, *this);
    }

    // As a piece's frame: from its own cells to the world's, and back.
    constexpr Cell toWorld(Cell local) const { return (*this)(local); }
    constexpr CellBox toWorld(const CellBox& local) const { return (*this)(local); }
    constexpr Cell toLocal(Cell world) const {
        const Offset away = world - origin_;
        if (sources_ == unturned) {
            return Cell{} + away;
        }
        Cell local;
        for (const Axis axis : allAxes) {
            const Source source = sources_[static_cast<std::size_t>(axis)];
            local[source.axis] = source.sign * away[axis];
        }
        return local;
    }
    constexpr CellBox toLocal(const CellBox& world) const {
        return CellBox::spanning(toLocal(world.min), toLocal(world.max));
    }

    /// First `inner`, then this.
    constexpr Isometry operator*(const Isometry& inner) const {
        Isometry both = *this;
        for (Source& source : both.sources_) {
            const Source earlier = inner.sources_[static_cast<std::size_t>(source.axis)];
            source = source.sign > 0 ? earlier : earlier.negated();
        }
        both.origin_ = (*this)(inner.origin_);
        return both;
    }

    constexpr Isometry inverse() const {
        Isometry back;
        for (const Axis axis : allAxes) {
            const Source source = sources_[static_cast<std::size_t>(axis)];
            back.sourceOf(source.axis) = {axis, source.sign};
        }
        back.origin_ = toLocal(Cell{});
        return back;
    }

    /// Whether it turns a right hand into a left one.
    constexpr bool reflects() const {
        const bool evenOrder = nextAxis(sources_[0].axis) == sources_[1].axis;
        return evenOrder != (sources_[0].sign * sources_[1].sign * sources_[2].sign > 0);
    }

    friend constexpr bool operator==(const Isometry&, const Isometry&) = default;

private:
    /// Which coordinate one of the image's comes from.
    struct Source {
        Axis axis;
        std::int8_t sign;

        constexpr int of(Offset offset) const { return sign * offset[axis]; }
        constexpr Source negated() const { return {axis, static_cast<std::int8_t>(-sign)}; }
        friend constexpr bool operator==(const Source&, const Source&) = default;
    };

    static constexpr std::array<Source, 3> unturned{{{Axis::X, 1}, {Axis::Y, 1}, {Axis::Z, 1}}};

    constexpr Source& sourceOf(Axis axis) { return sources_[static_cast<std::size_t>(axis)]; }

    std::array<Source, 3> sources_ = unturned;
    Cell origin_;
};

/// Where a piece stands: what takes its own cells into the world.
using Frame = Isometry;

} // namespace sightline
