#include "view/UnseenMarks.h"

#include "tools/Feedback.h"
#include "view/RayMath.h"

namespace sightline {
namespace {

constexpr QColor wire{200, 50, 190};

void markSide(Overlay& overlay, Cell cell, Side side) {
    const Vec3 middle = centreOf(cell) + toVec3(normalOf(side)) / 2.0;
    const Vec3 along = unitOf(nextAxis(axisOf(side), 1)) / 2.0;
    const Vec3 across = unitOf(nextAxis(axisOf(side), 2)) / 2.0;
    const std::array corners{middle - along - across, middle + along - across, middle + along + across,
                             middle - along + across};
    overlay.loop(corners, wire, 2);
    overlay.line(corners[0], corners[2], wire, 1);
    overlay.line(corners[1], corners[3], wire, 1);
}

} // namespace

void UnseenMarks::Finds::update(const BlockStore& store) {
    for (const ChunkKey key : store.chunksDifferingFrom(searched)) {
        blocks.erase(key);
        if (const BlockChunk* chunk = store.chunk(key)) {
            chunk->forEachBlock(key, [&](const Block& block) {
                if (!block.unseen.empty()) {
                    blocks.emplace(key, block);
                }
            });
        }
    }
    searched = store;
}

Overlay UnseenMarks::overlayOf(const Level& level, const Arrangement& arrangement) {
    Overlay overlay(Overlay::Depth::InScene);
    std::map<Handle, Finds> earlier = std::exchange(pieces_, {});
    for (BodyIndex body = 0; body < level.pieces.size(); ++body) {
        const Piece& piece = level.pieces[body];
        pieces_.insert(earlier.extract(piece.handle));
        if (!arrangement[body].present) {
            continue;
        }
        Finds& finds = pieces_[piece.handle];
        finds.update(piece.blocks);
        const Frame frame = frameOf(level, arrangement, body);
        for (const auto& [key, block] : finds.blocks) {
            for (const Side side : allSides) {
                if (block.unseen.contains(side)) {
                    markSide(overlay, frame.toWorld(block.at), frame.rotation(side));
                }
            }
        }
    }
    return overlay;
}

} // namespace sightline
