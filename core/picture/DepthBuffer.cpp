#include "picture/DepthBuffer.h"

namespace sightline {

Fragment DepthBuffer::at(Tile tile, Half half) const {
    const auto found = chunks_.find(keyOf(tile));
    return found == chunks_.end() ? Fragment{} : found->second[slotOf(tile, half)];
}

void DepthBuffer::clear(const TileRect& rect) {
    const TileRect keys{keyOf(rect.min), keyOf(rect.max)};
    const std::int64_t keyCount = std::int64_t{keys.max.u - keys.min.u + 1} * (keys.max.v - keys.min.v + 1);
    if (keyCount > std::ssize(chunks_)) {
        for (auto& [key, chunk] : chunks_) {
            clearPart(key, chunk, rect);
        }
        return;
    }
    forEachTile(keys, [&](Tile key) {
        if (const auto found = chunks_.find(key); found != chunks_.end()) {
            clearPart(key, found->second, rect);
        }
    });
}

void DepthBuffer::clearPart(Tile key, Chunk& chunk, const TileRect& rect) {
    const TileRect own = rectOfChunk(key);
    const TileRect part{{std::max(own.min.u, rect.min.u), std::max(own.min.v, rect.min.v)},
                        {std::min(own.max.u, rect.max.u), std::min(own.max.v, rect.max.v)}};
    forEachTile(part, [&](Tile tile) {
        for (const Half half : bothHalves) {
            chunk[slotOf(tile, half)] = {};
        }
    });
}

} // namespace sightline
