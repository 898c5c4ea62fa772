#include "mesh/PointPool.h"

#include "shape/Planar.h"

#include <glm/gtx/norm.hpp>

namespace sightline {
namespace {

constexpr double samePointSquared = samePointDistance * samePointDistance;

/// The nudge puts a point on a grid plane into the cell above, whichever way it was rounded.
Cell cellHolding(const Vec3& point) {
    return cellAt(point + 10 * samePointDistance);
}

} // namespace

bool liesBetween(const Vec3& point, const Vec3& from, const Vec3& to) {
    return glm::dot(point - from, to - point) > 0 &&
           glm::length2(glm::cross(point - from, to - from)) < samePointSquared * glm::length2(to - from);
}

PointId PointPool::add(const Vec3& point) {
    PointId& first = firstInCell_.try_emplace(cellHolding(point), none).first->second;
    for (PointId id = first; id != none; id = entries_[id].nextInCell) {
        if (glm::length2(entries_[id].position - point) < samePointSquared) {
            return id;
        }
    }
    entries_.push_back({point, first});
    first = static_cast<PointId>(entries_.size() - 1);
    return first;
}

std::vector<PointId> PointPool::between(PointId from, PointId to) const {
    const Vec3& start = (*this)[from];
    const Vec3& end = (*this)[to];
    std::vector<PointId> found;
    CellBox::spanning(cellHolding(start), cellHolding(end)).forEach([&](Cell cell) {
        const auto first = firstInCell_.find(cell);
        for (PointId id = first == firstInCell_.end() ? none : first->second; id != none;
             id = entries_[id].nextInCell) {
            if (liesBetween(entries_[id].position, start, end)) {
                found.push_back(id);
            }
        }
    });
    std::ranges::sort(found, {}, [&](PointId id) { return glm::length2((*this)[id] - start); });
    return found;
}

} // namespace sightline
