#include "look/Sinking.h"

#include "edit/Selecting.h"
#include "view/Air.h"
#include "view/RayMath.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int deepestSinking = 64;

/// A plinth would show as a stripe, so the foot becomes what stands on it.
Block shaftOver(const BlockStore& blocks, const Block& foot) {
    const std::optional<Block> above = blocks.blockAt(foot.at + along(Axis::Y, foot.size));
    const Block& like =
        above && above->size == foot.size && above->at.x == foot.at.x && above->at.z == foot.at.z ? *above
                                                                                                  : foot;
    const bool isColumn = !like.form.isWedge() && (like.form.cuts() - columnCuts).empty();
    return {.at = foot.at,
            .size = foot.size,
            .form = isColumn ? like.form : BlockForm(),
            .material = like.material,
            .walkable = foot.walkable};
}

/// In the world's cells.
std::vector<std::pair<Handle, Block>> feetOf(const Draft& draft, const Arrangement& opening) {
    const Level& level = draft.level;
    Selection among = draft.selection;
    for (BodyIndex body = 0; body < level.pieces.size() && !draft.selection.holdsThings(); ++body) {
        among.bodies.insert(level.pieces[body].handle);
    }
    std::vector<std::pair<Handle, Block>> feet;
    for (const auto& [piece, blocks] : selectedBlocks(level, among)) {
        const BodyIndex index = level.find(piece).value();
        if (level.isMover(index) || !opening[index].present || blocks.empty()) {
            continue;
        }
        const int lowest = blocks.bounds().value().min.y;
        blocks.forEachBlock([&, piece = piece](const Block& block) {
            if (block.at.y == lowest) {
                feet.emplace_back(piece, moved(block, placementOf(level, opening, piece)));
            }
        });
    }
    int lowest = std::numeric_limits<int>::max();
    for (const auto& [piece, foot] : feet) {
        lowest = std::min(lowest, foot.at.y);
    }
    std::erase_if(feet, [&](const auto& foot) { return foot.second.at.y > lowest; });
    return feet;
}

} // namespace

void sinkFeet(Draft& draft) {
    Level& level = draft.level;
    if (!level.look.mist && !level.look.water) {
        throw EditRefused("there is no mist or water to sink them in");
    }
    // Shallow water lets a little show through.
    const double hidden = level.look.water ? level.look.water->height - 1.5 : level.look.mist->bottom;
    const AirFrame air(level);
    const Arrangement opening = openingArrangement(level);
    for (const auto& [piece, foot] : feetOf(draft, opening)) {
        const Isometry toWorld = placementOf(level, opening, piece);
        BlockStore& blocks = level.findPiece(piece)->blocks;
        const Block own = moved(foot, toWorld.inverse());
        Block shaft = shaftOver(blocks, own);
        const auto showsItsEnd = [&] {
            return std::ranges::any_of(cornersOfSide(toVec3(shaft.at), toVec3(shaft.at) + 1.0 * shaft.size,
                                                     matrixOf(toWorld), Side::NegY),
                                       [&](const Vec3& corner) { return air.heightOf(corner) > hidden; });
        };
        while (showsItsEnd() && own.at.y - shaft.at.y < deepestSinking) {
            shaft.at.y -= shaft.size;
            if (placeBlocks(level, opening, piece, moved(storeOf(shaft), toWorld)) == 0) {
                break;
            }
            restyleBlock(blocks, own.at, [&](Block& block) {
                block.material = shaft.material;
                block.form = shaft.form;
            });
        }
    }
}

} // namespace sightline
