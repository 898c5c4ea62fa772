#include "rules/PlaysAlike.h"

#include "level/Wiring.h"

#include <algorithm>

namespace sightline {
namespace {

bool hasLaddersInPlay(const Level& level) {
    return level.walksFreely() && std::ranges::any_of(level.materials, &Material::isLadder);
}

/// Without its blocks. A field that is not cleared here counts as one that matters.
Level rulesPartOf(Level level) {
    const Level blank;
    level.name = blank.name;
    level.cellSize = blank.cellSize;
    level.background = blank.background;
    level.look = blank.look;
    level.framing = blank.framing;
    level.firstPerson = blank.firstPerson;
    level.intendedMoves = blank.intendedMoves;
    level.intents = blank.intents;
    level.types = blank.types;
    level.prefabs = blank.prefabs;
    level.extras = blank.extras;
    for (Material& material : level.materials) {
        material = {.isLadder = material.isLadder};
    }
    if (!hasLaddersInPlay(level)) {
        level.materials.clear();
    }
    forEachFixture(level, [](Fixture& fixture) {
        fixture.id.clear();
        fixture.part.clear();
        fixture.extras.clear();
        fixture.dismissed.clear();
    });
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        level.body(index).id.clear();
        level.body(index).extras.clear();
        level.body(index).dismissed.clear();
        level.body(index).grip = {};
        level.body(index).group.clear();
        level.body(index).part.clear();
    }
    for (Piece& piece : level.pieces) {
        piece.blocks = {};
        piece.type.clear();
        piece.values.clear();
        std::erase_if(piece.fixtures, [](const Fixture& fixture) { return !fixture.isReadByRules(); });
    }
    for (Stage& stage : level.stages) {
        stage.name.clear();
        stage.hint.clear();
        stage.extras.clear();
        stage.dismissed.clear();
    }
    // In a free level, which paint a piece has depends on the play so far.
    if (!level.walksFreely()) {
        forEachChange(level, [](Change& change) { change.material.reset(); });
    }
    return level;
}

/// Each has the material 1 if it is a ladder that the walker climbs, and otherwise 0.
std::vector<Block> unpaintedBlocksIn(const Level& level, const BlockStore& blocks, ChunkKey key) {
    std::vector<Block> found;
    if (const BlockChunk* chunk = blocks.chunk(key)) {
        chunk->forEachBlock(key, [&](const Block& block) {
            found.emplace_back(block).material =
                level.walksFreely() && level.materials[block.material].isLadder ? 1 : 0;
        });
    }
    return found;
}

} // namespace

bool playsAlike(const Level& a, const Level& b) {
    return rulesPartOf(a) == rulesPartOf(b) &&
           std::ranges::equal(a.pieces, b.pieces, [&](const Piece& one, const Piece& other) {
               return std::ranges::all_of(one.blocks.chunksDifferingFrom(other.blocks), [&](ChunkKey key) {
                   return unpaintedBlocksIn(a, one.blocks, key) == unpaintedBlocksIn(b, other.blocks, key);
               });
           });
}

} // namespace sightline
