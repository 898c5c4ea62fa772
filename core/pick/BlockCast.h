#pragma once

#include "grid/Space.h"
#include "level/BlockStore.h"

namespace sightline {

/// Distances along a ray that differ by less than this are equal.
inline constexpr double tieDistance = 1e-7;

struct BlockHit {
    Cell cell;
    Side side = Side::PosY;
    double distance = 0;
};

/// Where a ray in the piece's coordinates first enters a block's true shape, if that is before `limit`. It
/// passes a block that it only grazes or enters by an unseen side, and the solid in which it starts.
std::optional<BlockHit> castRay(const BlockStore& blocks, const Ray& ray, double limit,
                                bool hitsUnseen = false);

} // namespace sightline
