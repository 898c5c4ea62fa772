#include "edit/Excerpt.h"

#include "edit/BodyEdits.h"
#include "edit/Selecting.h"

#include <algorithm>

namespace sightline {
namespace {

/// Spaced as the reader spaces it, so that it compares equal after a trip through the clipboard.
const JsonText looseMark = R"({"looseBlocks": true})";

/// Makes the pieces' blocks, which name materials of `from`, name the same ones in `to`, adding what that
/// lacks.
void carryMaterials(std::vector<Piece>& pieces, const std::vector<Material>& from,
                    std::vector<Material>& to) {
    std::map<MaterialIndex, MaterialIndex> carried;
    const auto carry = [&](Material material) {
        const std::string stem = material.id;
        for (int number = 2;; ++number) {
            const auto index = std::ranges::find(to, material.id, &Material::id) - to.begin();
            if (index == std::ssize(to)) {
                to.push_back(material);
            }
            if ((to.begin() + index)->color == material.color &&
                (to.begin() + index)->isLadder == material.isLadder) {
                return static_cast<MaterialIndex>(index);
            }
            material.id = stem + "-" + std::to_string(number);
        }
    };
    for (Piece& piece : pieces) {
        restyleBlocks(piece.blocks, piece.blocks, [&](Block& block) {
            if (!carried.contains(block.material)) {
                carried[block.material] = carry(from[block.material]);
            }
            block.material = carried[block.material];
        });
    }
}

bool hasRoomFor(const Level& level, const Arrangement& arrangement, const Level& excerpt, Offset shift) {
    const Arrangement opening = openingArrangement(excerpt);
    try {
        for (const Piece& piece : excerpt.pieces) {
            requireRoomFor(
                level, arrangement,
                moved(piece.blocks, Isometry::shift(shift) * placementOf(excerpt, opening, piece.handle)));
        }
    } catch (const EditRefused&) {
        return false;
    }
    return std::ranges::none_of(excerpt.mirrors, [&](const Mirror& mirror) {
        return std::ranges::any_of(level.mirrors, [&](const Mirror& other) {
            return other.facing == mirror.facing && other.at == mirror.at + shift;
        });
    });
}

Offset freePlaceFor(const Level& level, const Arrangement& arrangement, const Level& excerpt) {
    Selection all;
    for (BodyIndex body = 0; body < excerpt.bodyCount(); ++body) {
        all.bodies.insert(excerpt.body(body).handle);
    }
    const CellBox bounds = boundsOf(excerpt, openingArrangement(excerpt), all).value_or(CellBox{});
    Offset shift;
    while (!hasRoomFor(level, arrangement, excerpt, shift)) {
        shift.x += bounds.extent(Axis::X);
    }
    return shift;
}

} // namespace

Level excerptOf(const Level& level, const Arrangement& arrangement, const Selection& selection) {
    Level excerpt;
    const auto isWhole = [&](const Body& body) { return selection.bodies.contains(body.handle); };
    std::ranges::copy_if(level.pieces, std::back_inserter(excerpt.pieces), isWhole);
    std::ranges::copy_if(level.mirrors, std::back_inserter(excerpt.mirrors), isWhole);

    Piece loose;
    loose.id = "blocks";
    loose.extras = looseMark;
    for (const auto& [piece, blocks] : selection.blocks) {
        loose.blocks.insertEach(moved(blocks, placementOf(level, arrangement, piece)));
    }
    if (!loose.blocks.empty()) {
        addBody(excerpt, loose);
    }
    std::vector<Material> used;
    carryMaterials(excerpt.pieces, level.materials, used);
    if (!used.empty()) {
        excerpt.materials = used;
    }
    return excerpt;
}

Level selectedPartOf(Level level, const Selection& selection) {
    const auto isLeftOut = [&](const Body& body) {
        return !selection.bodies.contains(body.handle) && !selection.blocks.contains(body.handle);
    };
    std::erase_if(level.pieces, isLeftOut);
    std::erase_if(level.mirrors, isLeftOut);
    for (const auto& [piece, blocks] : selection.blocks) {
        level.findPiece(piece)->blocks = blocks;
    }
    level.start.reset();
    level.stages.clear();
    level.intendedMoves.reset();
    return level;
}

void paste(Draft& draft, Arrangement arrangement, Level excerpt, const HomeOfBlocks& home) {
    Level& level = draft.level;
    require(validateCount(Counted::Cells, level.cellCount() + excerpt.cellCount()));
    const Offset shift = freePlaceFor(level, arrangement, excerpt);
    carryMaterials(excerpt.pieces, excerpt.materials, level.materials);
    Selection pasted;
    for (Piece& piece : excerpt.pieces) {
        piece.at = piece.at + shift;
        if (piece.extras != looseMark) {
            pasted.bodies.insert(addPiece(level, arrangement, piece));
            continue;
        }
        const Handle owner = home(level, arrangement);
        const BlockStore own = moved(piece.blocks, placementOf(level, arrangement, owner).inverse() *
                                                       Isometry::shift(piece.at - Cell{}));
        insertAll(*level.findPiece(owner), own);
        pasted = united(level, pasted, selectionOf(level, owner, own));
    }
    for (Mirror& mirror : excerpt.mirrors) {
        mirror.at = mirror.at + shift;
        pasted.bodies.insert(addBody(level, mirror));
    }
    draft.selection = pasted;
}

void deleteSelection(Draft& draft) {
    for (const auto& [piece, blocks] : draft.selection.blocks) {
        draft.level.findPiece(piece)->blocks.eraseEach(blocks);
    }
    for (const Handle body : draft.selection.bodies) {
        removeBody(draft.level, body);
    }
    draft.selection = {};
}

} // namespace sightline
