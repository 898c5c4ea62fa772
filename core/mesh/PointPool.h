#pragma once

#include "grid/Space.h"

#include <unordered_map>
#include <vector>

namespace sightline {

using PointId = std::uint32_t;

/// True if the point lies on the segment, and at neither end.
bool liesBetween(const Vec3& point, const Vec3& from, const Vec3& to);

/// Numbers the points of a surface from 0, so that faces agree on which ones they share.
class PointPool {
public:
    /// A point within `samePointDistance` of an earlier one gets that one's number.
    PointId add(const Vec3& point);

    std::size_t size() const { return entries_.size(); }
    const Vec3& operator[](PointId id) const { return entries_[id].position; }

    /// The points strictly between the two, in order. Costs a look-up for each cell of the segment's box.
    std::vector<PointId> between(PointId from, PointId to) const;

private:
    static constexpr PointId none = ~PointId{0};

    struct Entry {
        Vec3 position;
        PointId nextInCell = none;
    };

    std::vector<Entry> entries_;
    std::unordered_map<Cell, PointId> firstInCell_;
};

} // namespace sightline
