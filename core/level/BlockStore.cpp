#include "level/BlockStore.h"

#include <algorithm>

namespace sightline {
namespace {

Box<ChunkKey> chunksOf(const CellBox& box) {
    return {chunkOf(box.min), chunkOf(box.max)};
}

} // namespace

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
        tree_.edit().edit(key, [&](BlockChunk& chunk) { chunk.insert(key, block); });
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
        tree_.edit().edit(key, [&](BlockChunk& chunk) { chunk.erase(key, *block); });
    });
    --blockCount_;
    cellCount_ -= static_cast<std::size_t>(block->box().volume());
    return block;
}

void BlockStore::insertEach(const BlockStore& blocks) {
    blocks.forEachBlock([this](const Block& block) { insert(block); });
}

void BlockStore::eraseEach(const BlockStore& blocks) {
    blocks.forEachBlock([this](const Block& block) { erase(block.at); });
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
    if (!tree_.sharesWith(other.tree_)) {
        tree_->addDifferences(*other.tree_, keys);
    }
    return keys;
}

std::vector<CellBox> BlockStore::boxesDifferingFrom(const BlockStore& other) const {
    std::vector<CellBox> boxes;
    for (const ChunkKey key : chunksDifferingFrom(other)) {
        const BlockChunk* mine = chunk(key);
        const BlockChunk* theirs = other.chunk(key);
        if (mine == nullptr || theirs == nullptr) {
            boxes.push_back((mine != nullptr ? mine : theirs)->bounds());
            continue;
        }
        std::optional<CellBox> changed;
        mine->bounds().united(theirs->bounds()).forEach([&](Cell cell) {
            if (mine->blockAt(cell) != theirs->blockAt(cell)) {
                include(changed, {cell, cell});
            }
        });
        boxes.push_back(changed.value());
    }
    return boxes;
}

} // namespace sightline
