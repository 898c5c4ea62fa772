#include "edit/CarriedMaterials.h"

#include "edit/BlockEdits.h"
#include "edit/OuterWiring.h"

#include <algorithm>

namespace sightline {
namespace {

bool areAlike(Material one, const Material& other) {
    one.unknown = other.unknown;
    one.from = other.from;
    return one == other;
}

/// The index in `to` of the same material, which is added if need be.
MaterialIndex carriedMaterial(Material material, std::vector<Material>& to, Namesakes namesakes) {
    const std::string stem = material.id;
    for (int number = 2;; ++number) {
        const auto index = std::ranges::find(to, material.id, &Material::id) - to.begin();
        if (index == std::ssize(to)) {
            to.push_back(material);
        }
        const Material& namesake = *(to.begin() + index);
        if (namesakes == Namesakes::Reuse ? namesake.isLadder == material.isLadder
                                          : areAlike(namesake, material)) {
            return static_cast<MaterialIndex>(index);
        }
        material.id = stem + "-" + std::to_string(number);
    }
}

} // namespace

void carryMaterials(Level& excerpt, const std::vector<Material>& from, std::vector<Material>& to,
                    Namesakes namesakes) {
    std::map<MaterialIndex, MaterialIndex> carried;
    const auto carry = [&](MaterialIndex& material) {
        if (!carried.contains(material)) {
            carried[material] = carriedMaterial(from[material], to, namesakes);
        }
        material = carried[material];
    };
    for (Piece& piece : excerpt.pieces) {
        if (!isStandIn(piece)) {
            restyleBlocks(piece.blocks, piece.blocks, [&](Block& block) { carry(block.material); });
        }
    }
    forEachMaterialBesideBlocks(excerpt, carry);
}

std::vector<std::string> unlikeNamesakes(const Level& level, Level excerpt) {
    std::vector<Material> used;
    carryMaterials(excerpt, excerpt.materials, used);
    std::vector<std::string> ids;
    for (const Material& material : used) {
        const auto namesake = std::ranges::find(level.materials, material.id, &Material::id);
        if (namesake != level.materials.end() && namesake->isLadder == material.isLadder &&
            !areAlike(*namesake, material)) {
            ids.push_back(material.id);
        }
    }
    return ids;
}

} // namespace sightline
