#include "level/BlockStore.h"

#include <algorithm>

namespace sightline {
namespace {

Box<ChunkKey> chunksOf(const CellBox& box) {
    return {chunkOf(box.min), chunkOf(box.max)};
}

/// Calls `visit(key, inA, inB)` for each key of either map. A missing value is passed as an empty one.
template <typename Map, typename Visitor>
void forEachKeyOfEither(const Map& a, const Map& b, Visitor&& visit) {
    const typename Map::mapped_type missing;
    for (const auto& [key, value] : a) {
        const auto twin = b.find(key);
        visit(key, value, twin == b.end() ? missing : twin->second);
    }
    for (const auto& [key, value] : b) {
        if (!a.contains(key)) {
            visit(key, missing, value);
        }
    }
}

} // namespace

const BlockChunk* BlockStore::chunk(ChunkKey key) const {
    const auto region = regions_->find(regionOf(key));
    if (region == regions_->end()) {
        return nullptr;
    }
    const auto found = region->second->find(key);
    return found == region->second->end() ? nullptr : &*found->second;
}

bool BlockStore::isFilled(Cell cell) const {
    const BlockChunk* found = chunk(chunkOf(cell));
    return found != nullptr && found->isFilled(cell);
}

bool BlockStore::isFree(const CellBox& box) const {
    bool free = true;
    chunksOf(box).forEach([&](ChunkKey key) {
        if (const BlockChunk* found = chunk(key)) {
            box.intersected(boxOf(key))->forEach([&](Cell cell) { free = free && !found->isFilled(cell); });
        }
    });
    return free;
}

std::optional<Block> BlockStore::blockAt(Cell cell) const {
    const BlockChunk* found = chunk(chunkOf(cell));
    return found != nullptr ? found->blockAt(cell) : std::nullopt;
}

bool BlockStore::insert(const Block& block) {
    if (!isFree(block.box())) {
        return false;
    }
    chunksOf(block.box()).forEach([&](ChunkKey key) {
        regions_.edit()[regionOf(key)].edit()[key].edit().insert(key, block);
    });
    ++blockCount_;
    cellCount_ += static_cast<std::size_t>(block.box().volume());
    return true;
}

std::optional<Block> BlockStore::erase(Cell cell) {
    std::optional<Block> block = blockAt(cell);
    if (!block) {
        return std::nullopt;
    }
    chunksOf(block->box()).forEach([&](ChunkKey key) {
        auto& regions = regions_.edit();
        Region& region = regions[regionOf(key)].edit();
        region[key].edit().erase(key, *block);
        if (region[key]->empty()) {
            region.erase(key);
        }
        if (region.empty()) {
            regions.erase(regionOf(key));
        }
    });
    --blockCount_;
    cellCount_ -= static_cast<std::size_t>(block->box().volume());
    return block;
}

std::optional<CellBox> BlockStore::chunkBounds() const {
    std::optional<CellBox> bounds;
    forEachChunk([&](ChunkKey key, const BlockChunk&) { include(bounds, boxOf(key)); });
    return bounds;
}

std::optional<CellBox> BlockStore::bounds() const {
    const std::optional<CellBox> outer = chunkBounds();
    std::optional<CellBox> bounds;
    forEachChunk([&](ChunkKey key, const BlockChunk& chunk) {
        if (!outer->grown(-chunkSize).contains(boxOf(key).min)) {
            chunk.forEachCell(key, [&](Cell cell) { include(bounds, {cell, cell}); });
        }
    });
    return bounds;
}

std::vector<Block> BlockStore::sorted() const {
    std::vector<Block> blocks;
    blocks.reserve(blockCount_);
    forEachBlock([&](const Block& block) { blocks.push_back(block); });
    std::ranges::sort(blocks, {}, &Block::at);
    return blocks;
}

std::vector<Block> BlockStore::blocksIn(const CellBox& box) const {
    std::vector<Block> blocks;
    forEachChunkIn(chunksOf({box.min - diagonal(blockSizes.back() - 1), box.max}),
                   [&](ChunkKey key, const BlockChunk& chunk) {
                       chunk.forEachBlock(key, [&](const Block& block) {
                           if (block.box().intersected(box)) {
                               blocks.push_back(block);
                           }
                       });
                   });
    return blocks;
}

std::vector<ChunkKey> BlockStore::chunksDifferingFrom(const BlockStore& other) const {
    std::vector<ChunkKey> keys;
    if (regions_.sharesWith(other.regions_)) {
        return keys;
    }
    forEachKeyOfEither(*regions_, *other.regions_, [&](RegionKey, const auto& mine, const auto& theirs) {
        if (mine.sharesWith(theirs)) {
            return;
        }
        forEachKeyOfEither(*mine, *theirs, [&](ChunkKey key, const auto& a, const auto& b) {
            if (a != b) {
                keys.push_back(key);
            }
        });
    });
    return keys;
}

} // namespace sightline
