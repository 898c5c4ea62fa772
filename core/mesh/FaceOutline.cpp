#include "mesh/FaceOutline.h"

#include <algorithm>
#include <utility>

namespace sightline {

void FaceOutline::toggle(PointId from, PointId to) {
    if (from != to) {
        edges_.emplace_back(std::min(from, to), std::max(from, to));
    }
}

void FaceOutline::cancelPairs() {
    std::ranges::sort(edges_);
    std::vector<PointPair> odd;
    for (const PointPair& edge : edges_) {
        if (!odd.empty() && odd.back() == edge) {
            odd.pop_back();
        } else {
            odd.push_back(edge);
        }
    }
    edges_ = std::move(odd);
}

void FaceOutline::settle(const PointPool& points) {
    // Most edges have an exact twin, and so need no splitting.
    cancelPairs();
    for (auto [from, to] : std::exchange(edges_, {})) {
        for (const PointId stop : points.between(from, to)) {
            toggle(std::exchange(from, stop), stop);
        }
        toggle(from, to);
    }
    cancelPairs();

    for (const auto& [from, to] : std::vector(edges_)) {
        edges_.emplace_back(to, from);
    }
    std::ranges::sort(edges_);
}

void FaceOutline::markCorners(const PointPool& points, std::vector<bool>& isCorner) const {
    for (auto first = edges_.begin(); first != edges_.end();) {
        const PointId point = first->first;
        const auto last =
            std::find_if(first, edges_.end(), [&](PointPair edge) { return edge.first != point; });
        if (last - first != 2 ||
            !liesBetween(points[point], points[first[0].second], points[first[1].second])) {
            isCorner[point] = true;
        }
        first = last;
    }
}

std::vector<PointPair> FaceOutline::edgesBetween(const std::vector<bool>& isCorner) const {
    std::vector<PointPair> joined;
    for (const auto& [start, next] : edges_) {
        if (!isCorner[start]) {
            continue;
        }
        PointId previous = start;
        PointId end = next;
        while (!isCorner[end]) {
            const auto both = std::ranges::lower_bound(edges_, end, {}, &PointPair::first);
            const PointId onward = both[0].second == previous ? both[1].second : both[0].second;
            previous = std::exchange(end, onward);
        }
        if (start < end) {
            joined.emplace_back(start, end);
        }
    }
    return joined;
}

} // namespace sightline
