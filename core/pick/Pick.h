#pragma once

#include "grid/Space.h"
#include "level/Arrangement.h"

namespace sightline {

/// A ray's reflection in a mirror's front.
struct Bounce {
    Handle mirror{};
    Axis axis = Axis::Z; ///< The one that the mirror faces.
    int plane = 0;       ///< The glass's world coordinate on that axis.
    double distance = 0; ///< Along the whole ray.
};

/// What a ray meets. A mirror's own coordinates are those of a piece whose cells touch the front of the
/// glass: `cell` is one of them, and `side` is positive on the glass and negative on the back.
struct Hit {
    Handle body{};
    Cell cell;              ///< In the piece's coordinates, and inside the block.
    Side side = Side::PosY; ///< As the piece has it. On a curve: the axis furthest from the block's centre.
    Vec3 localPoint{0.0};
    Vec3 point{0.0};             ///< In the world: on the real thing, not on its reflection.
    double distance = 0;         ///< Along the whole ray.
    std::vector<Bounce> bounces; ///< In the order met; two at most.
};

struct PickOptions {
    bool stopAtGlass = false; ///< Hit a mirror's front, instead of bouncing off it.
    bool hitsUnseen = false;  ///< Hit an unseen side, instead of passing through its block.
};

/// The first true surface on a ray through the world. The ray passes what is absent, a block that it enters
/// by an unseen side, and the solid in which it starts. Of surfaces at the same distance a mirror wins, and
/// then the piece that comes first. Empty space costs next to nothing, however wide.
std::optional<Hit> pick(const Level& level, const Arrangement& arrangement, const Ray& ray,
                        PickOptions options = {});

} // namespace sightline
