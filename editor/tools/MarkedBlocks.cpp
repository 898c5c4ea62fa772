#include "tools/MarkedBlocks.h"

#include <utility>

namespace sightline {

void MarkedBlocks::update(Finds& finds, const BlockStore& store) const {
    for (const ChunkKey key : store.chunksDifferingFrom(finds.searched)) {
        finds.blocks.erase(key);
        if (const BlockChunk* chunk = store.chunk(key)) {
            chunk->forEachBlock(key, [&](const Block& block) {
                if (isMarked_(block)) {
                    finds.blocks.emplace(key, block);
                }
            });
        }
    }
    finds.searched = store;
}

void MarkedBlocks::forEach(const Level& level, const Arrangement& arrangement,
                           const std::function<void(const Piece&, const Frame&, const Block&)>& visit) {
    std::map<Handle, Finds> earlier = std::exchange(pieces_, {});
    for (BodyIndex body = 0; body < level.pieces.size(); ++body) {
        const Piece& piece = level.pieces[body];
        pieces_.insert(earlier.extract(piece.handle));
        if (!arrangement[body].present) {
            continue;
        }
        Finds& finds = pieces_[piece.handle];
        update(finds, piece.blocks);
        const Frame frame = frameOf(level, arrangement, body);
        for (const auto& [key, block] : finds.blocks) {
            visit(piece, frame, block);
        }
    }
}

} // namespace sightline
