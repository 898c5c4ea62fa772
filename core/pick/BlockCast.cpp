#include "pick/BlockCast.h"

#include "shape/Octant.h"
#include "shape/RaySpan.h"

namespace sightline {
namespace {

/// Calls `visit(key, span)` for each cube of the grid that the ray crosses within `span`, in order, until
/// that gives a hit. The cubes are `size` cells wide, and the walk stays within `keys`.
template <typename Key, typename Visitor>
std::optional<BlockHit> walk(const Ray& ray, RaySpan span, int size, const Box<Key>& keys, Visitor&& visit) {
    const Cell first = cellAt(ray.at(span.enter) / static_cast<double>(size));
    for (Key key = keys.clamped({first.x, first.y, first.z}); keys.contains(key) && !span.empty();) {
        double exit = std::numeric_limits<double>::infinity();
        Offset step;
        for (const Axis axis : allAxes) {
            const double speed = ray.direction[indexOf(axis)];
            const int border = (key[axis] + (speed > 0 ? 1 : 0)) * size;
            if (speed != 0 && (border - ray.origin[indexOf(axis)]) / speed < exit) {
                exit = (border - ray.origin[indexOf(axis)]) / speed;
                step = along(axis, speed > 0 ? 1 : -1);
            }
        }
        if (auto hit = visit(key, span.intersected({.exit = exit}))) {
            return hit;
        }
        span.enter = exit;
        key = key + step;
    }
    return std::nullopt;
}

/// The side toward which the point lies furthest from the block's centre.
Side sideAt(const Block& block, const Vec3& point, const Vec3& heading) {
    const Vec3 fromCentre = point - centreOf(block);
    return std::ranges::max(allSides, {}, [&](Side side) {
        const Vec3 normal = toVec3(normalOf(side));
        // On an edge, prefer a side that the ray can see.
        return glm::dot(fromCentre, normal) + (glm::dot(heading, normal) < 0 ? tieDistance : 0);
    });
}

class Caster {
public:
    Caster(const BlockStore& blocks, const Ray& ray, bool hitsUnseen)
        : blocks_(blocks), ray_(ray), hitsUnseen_(hitsUnseen) {}

    std::optional<BlockHit> throughRegion(const CellBox& region, RaySpan span) {
        const Box<ChunkKey> keys{chunkOf(region.min), chunkOf(region.max)};
        return walk(ray_, span, chunkSize, keys,
                    [&](ChunkKey key, RaySpan inChunk) { return throughChunk(key, inChunk); });
    }

private:
    std::optional<BlockHit> throughChunk(ChunkKey key, RaySpan span) {
        const BlockChunk* chunk = blocks_.chunk(key);
        if (chunk == nullptr) {
            return std::nullopt;
        }
        return walk(ray_, span, 1, boxOf(key), [&](Cell cell, RaySpan) {
            return chunk->isFilled(cell) ? hitOn(*chunk->blockAt(cell)) : std::nullopt;
        });
    }

    std::optional<BlockHit> hitOn(const Block& block) {
        const RaySpan inside = spanWithin(ray_, block);
        if (inside.exit < std::max(inside.enter, 0.0) + tieDistance) {
            return std::nullopt;
        }
        const bool isSolid = block.unseen.empty();
        if (isSolid && inside.enter < buriedUntil_) {
            // No face is drawn between this block and the one that the ray starts in.
            buriedUntil_ = std::max(buriedUntil_, inside.exit + tieDistance);
            return std::nullopt;
        }
        const Vec3 point = ray_.at(inside.enter);
        const Side side = sideAt(block, point, ray_.direction);
        // A ray that came in by an unseen side may bounce off a mirror against the block, and start on it.
        if ((block.unseen.contains(side) && !hitsUnseen_) || (!isSolid && inside.enter < tieDistance)) {
            return std::nullopt;
        }
        return BlockHit{block.box().clamped(cellAt(point)), side, std::max(inside.enter, 0.0)};
    }

    const BlockStore& blocks_;
    Ray ray_;
    bool hitsUnseen_;
    double buriedUntil_ = -tieDistance;
};

} // namespace

std::optional<BlockHit> castRay(const BlockStore& blocks, const Ray& ray, double limit, bool hitsUnseen) {
    std::vector<std::pair<RaySpan, CellBox>> crossed;
    blocks.forEachRegion([&](const CellBox& region) {
        if (const RaySpan span = spanWithin(ray, region).intersected({0, limit}); !span.empty()) {
            crossed.emplace_back(span, region);
        }
    });
    std::ranges::sort(crossed, {}, [](const auto& entry) { return entry.first.enter; });

    Caster caster(blocks, ray, hitsUnseen);
    for (const auto& [span, region] : crossed) {
        if (const auto hit = caster.throughRegion(region, span)) {
            return hit->distance < limit ? hit : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace sightline
