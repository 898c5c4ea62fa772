#include "mesh/Triangulation.h"

#include "shape/Planar.h"

#include <algorithm>
#include <numbers>
#include <optional>
#include <span>

// A line sweeps the plane from left to right, and cuts off triangles as soon as it can.
namespace sightline {
namespace {

/// An irrational tilt keeps every edge from lying along the sweep line.
constexpr double sweepTilt = std::numbers::inv_pi / 100;

/// A stretch of the sweep line that lies inside the region. Its edges run from left to right.
struct Channel {
    PointPair lower;
    PointPair upper;
    /// How far the triangles have come: a chain from the start of `lower` to the start of `upper`.
    std::vector<PointId> front;
};

class Sweep {
public:
    Sweep(const PointPool& points, Axis across) : points_(points), across_(across) {}

    std::vector<PointTriple> run(std::vector<PointPair> edges) {
        std::vector<PointId> stops;
        for (auto& [from, to] : edges) {
            if (orderOf(to) < orderOf(from)) {
                std::swap(from, to);
            }
            stops.insert(stops.end(), {from, to});
        }
        std::ranges::sort(stops, {}, [&](PointId id) { return orderOf(id); });
        stops.erase(std::ranges::unique(stops).begin(), stops.end());
        std::ranges::sort(edges, {}, [&](PointPair edge) { return std::pair(edge.first, slopeOf(edge)); });

        for (const PointId stop : stops) {
            pass(stop, std::ranges::equal_range(edges, stop, {}, &PointPair::first));
        }
        return std::move(triangles_);
    }

private:
    Vec2 at(PointId id) const { return flatten(points_[id], across_); }
    static double progress(const Vec2& vector) { return vector.x + sweepTilt * vector.y; }
    std::pair<double, PointId> orderOf(PointId id) const { return {progress(at(id)), id}; }

    double slopeOf(PointPair edge) const {
        const Vec2 heading = at(edge.second) - at(edge.first);
        return heading.y / progress(heading);
    }

    /// Zero for the edge's own end.
    double heightAbove(PointPair edge, PointId point) const {
        return edge.second == point ? 0 : distanceLeftOf(at(edge.first), at(edge.second), at(point));
    }

    /// Moves the line past a point. `starting` are the edges that begin there, from the lowest up.
    void pass(PointId point, std::span<const PointPair> starting) {
        const auto first = std::ranges::partition_point(
            channels_, [&](const Channel& channel) { return heightAbove(channel.upper, point) > 0; });
        const auto last = std::find_if(first, channels_.end(), [&](const Channel& channel) {
            return heightAbove(channel.lower, point) < 0;
        });

        // Of the channels that the point touches, at most one goes on below it and one above.
        std::optional<Channel> below;
        std::optional<Channel> above;
        for (Channel& channel : std::span(first, last)) {
            const bool lowerEnds = channel.lower.second == point;
            const bool upperEnds = channel.upper.second == point;
            if (lowerEnds && upperEnds) {
                advanceUpperEnd(channel, point);
            } else if (upperEnds) {
                below = std::move(channel);
            } else if (lowerEnds) {
                above = std::move(channel);
            } else {
                above = splitOffUpperPart(channel);
                below = std::move(channel);
            }
        }
        if (below) {
            advanceUpperEnd(*below, point);
        }
        if (above) {
            advanceLowerEnd(*above, point);
        }

        std::vector<Channel> onward = reopen(std::move(below), starting, std::move(above));
        channels_.insert(channels_.erase(first, last), std::move_iterator(onward.begin()),
                         std::move_iterator(onward.end()));
    }

    /// Pairs off the edges that go on from a point, with the channels that lack one edge each.
    static std::vector<Channel> reopen(std::optional<Channel> below, std::span<const PointPair> starting,
                                       std::optional<Channel> above) {
        std::vector<Channel> channels;
        std::optional<Channel> open = std::move(below);
        for (const PointPair& edge : starting) {
            if (open) {
                open->upper = edge;
                channels.push_back(std::move(*open));
                open.reset();
            } else {
                open = Channel{.lower = edge, .front = {edge.first}};
            }
        }
        if (open && above) {
            open->upper = above->upper;
            open->front.insert(open->front.end(), above->front.begin() + 1, above->front.end());
            channels.push_back(std::move(*open));
        }
        return channels;
    }

    /// Divides the front at its newest point, which a point inside the channel is sure to see.
    Channel splitOffUpperPart(Channel& channel) const {
        auto& front = channel.front;
        const auto newest = std::ranges::max_element(front, {}, [&](PointId id) { return orderOf(id); });
        Channel upperPart{.upper = channel.upper, .front = {newest, front.end()}};
        front.erase(newest + 1, front.end());
        return upperPart;
    }

    void advanceUpperEnd(Channel& channel, PointId point) {
        auto& front = channel.front;
        while (front.size() > 1 && addIfCounterClockwise({front.back(), front.end()[-2], point})) {
            front.pop_back();
        }
        front.push_back(point);
    }

    void advanceLowerEnd(Channel& channel, PointId point) {
        auto& front = channel.front;
        auto kept = front.begin();
        while (front.end() - kept > 1 && addIfCounterClockwise({kept[1], kept[0], point})) {
            ++kept;
        }
        front.insert(front.erase(front.begin(), kept), point);
    }

    bool addIfCounterClockwise(const PointTriple& triangle) {
        const auto [a, b, c] = triangle;
        const bool counterClockwise = distanceLeftOf(at(a), at(b), at(c)) > samePointDistance;
        if (counterClockwise) {
            triangles_.push_back(triangle);
        }
        return counterClockwise;
    }

    const PointPool& points_;
    Axis across_;
    std::vector<Channel> channels_; ///< From the lowest up.
    std::vector<PointTriple> triangles_;
};

} // namespace

std::vector<PointTriple> triangulate(const std::vector<PointPair>& edges, const PointPool& points,
                                     Axis across) {
    return Sweep(points, across).run(edges);
}

} // namespace sightline
