#include "edit/EditLimits.h"

namespace sightline {

void requireStillValid(const Level& before, const Level& after) {
    require(validateCount(Counted::Cells, after.cellCount()));
    Level outline = after;
    for (Piece& piece : outline.pieces) {
        const Piece* was = before.findPiece(piece.handle);
        for (const ChunkKey key :
             piece.blocks.chunksDifferingFrom(was != nullptr ? was->blocks : BlockStore{})) {
            if (const BlockChunk* chunk = piece.blocks.chunk(key)) {
                chunk->forEachBlock(key, [](const Block& block) { require(validateBlock(block)); });
            }
        }
        piece.blocks = {};
    }
    require(validateLevel(outline));
}

} // namespace sightline
