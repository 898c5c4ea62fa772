#include "view/Slice.h"

#include "level/Limits.h"

#include <utility>

namespace sightline {
namespace {

/// A block, its piece and the piece's slide each stay within the limit, so no cell lies outside this.
constexpr CellBox everywhere = CellBox{}.grown(8 * limits::coordinate);

} // namespace

void Slice::cut(Level& level, Arrangement& arrangement, int height) {
    CellBox below = everywhere;
    below.max.y = height - 1;

    std::map<Handle, CutPiece> earlier = std::exchange(pieces_, {});
    for (BodyIndex body = 0; body < level.pieces.size(); ++body) {
        Piece& piece = level.pieces[body];
        pieces_.insert(earlier.extract(piece.handle));
        CutPiece& cutPiece =
            pieces_.try_emplace(piece.handle, CutPiece{piece.blocks, everywhere, piece.blocks}).first->second;
        cutPiece.update(piece.blocks, frameOf(level, arrangement, body).toLocal(below));
        piece.blocks = cutPiece.remains;
    }
    for (BodyIndex body = level.pieces.size(); Mirror& mirror : level.mirrors) {
        Placement& placement = arrangement[body++];
        if (const int room = height - placement.origin().y; room > 0) {
            mirror.height = std::min(mirror.height, room);
        } else {
            placement.present = false;
        }
    }
}

void Slice::CutPiece::update(const BlockStore& blocks, const CellBox& toKeep) {
    std::vector<ChunkKey> stale = blocks.chunksDifferingFrom(whole);
    if (toKeep != kept) {
        blocks.forEachChunk([&](ChunkKey key, const BlockChunk& chunk) {
            if (chunk.bounds().intersected(toKeep) != chunk.bounds().intersected(kept)) {
                chunk.forEachCell(key, [&](Cell cell) {
                    if (toKeep.contains(cell) != kept.contains(cell)) {
                        cross(chunk.blockAt(cell).value(), toKeep.contains(cell), stale);
                    }
                });
            }
        });
    }
    std::ranges::sort(stale);
    stale.erase(std::ranges::unique(stale).begin(), stale.end());
    whole = blocks;
    kept = toKeep;

    for (const ChunkKey key : stale) {
        if (const BlockChunk* chunk = remains.chunk(key)) {
            BlockChunk(*chunk).forEachCell(key, [this](Cell cell) { remains.erase(cell); });
        }
    }
    for (const ChunkKey key : stale) {
        if (const BlockChunk* chunk = whole.chunk(key)) {
            chunk->forEachCell(key, [&](Cell cell) {
                if (kept.contains(cell) && !remains.isFilled(cell)) {
                    addRemainsOf(chunk->blockAt(cell).value());
                }
            });
        }
    }
}

void Slice::CutPiece::cross(const Block& block, bool isKept, std::vector<ChunkKey>& stale) {
    if (block.size > 1) {
        Box<ChunkKey>{chunkOf(block.at), chunkOf(block.box().max)}.forEach(
            [&](ChunkKey key) { stale.push_back(key); });
    } else if (isKept) {
        remains.insert(block);
    } else {
        remains.erase(block.at);
    }
}

void Slice::CutPiece::addRemainsOf(const Block& block) {
    const CellBox stump = block.box().intersected(kept).value();
    if (stump == block.box()) {
        remains.insert(block);
        return;
    }
    stump.forEach([&](Cell cell) {
        remains.insert({.at = cell, .material = block.material, .walkable = block.walkable});
    });
}

} // namespace sightline
