#pragma once

#include "level/ChunkTree.h"

namespace sightline {

/// The blocks of one piece, which never overlap. A copy costs nothing; the first edit after it copies one
/// chunk and the path to it.
class BlockStore {
public:
    bool empty() const { return blockCount_ == 0; }
    std::size_t blockCount() const { return blockCount_; }
    std::size_t cellCount() const { return cellCount_; }

    bool isFilled(Cell cell) const;
    bool isFree(const CellBox& box) const;
    /// The block that fills the cell.
    std::optional<Block> blockAt(Cell cell) const;

    /// Adds the block, unless one of its cells is taken.
    bool insert(const Block& block);
    /// Removes the block that fills the cell, and returns it.
    std::optional<Block> erase(Cell cell);
    /// The same for each block of another store.
    void insertEach(const BlockStore& blocks);
    void eraseEach(const BlockStore& blocks);

    /// The lowest and highest filled cell on each axis.
    std::optional<CellBox> bounds() const { return empty() ? std::nullopt : std::optional(tree_->bounds()); }
    /// Every block, ordered by x, then y, then z.
    std::vector<Block> sorted() const;

    /// The blocks that reach into the box.
    std::vector<Block> blocksIn(const CellBox& box) const;

    /// Null where no block reaches. Valid until the next edit.
    const BlockChunk* chunk(ChunkKey key) const { return tree_->find(key); }

    /// The chunks whose content differs from `other`'s. Skips what the two still share.
    std::vector<ChunkKey> chunksDifferingFrom(const BlockStore& other) const;

    /// A box round the cells that differ, for each of those chunks.
    std::vector<CellBox> boxesDifferingFrom(const BlockStore& other) const;

    /// Calls `visit(ChunkKey, const BlockChunk&)` for each chunk whose bounds are `wanted`. It passes over
    /// whole districts of chunks whose bounds are not.
    template <typename Wanted, typename Visitor>
    void forEachChunkWhere(Wanted&& wanted, Visitor&& visit) const {
        tree_->forEachChunk(wanted, visit);
    }

    template <typename Visitor>
    void forEachChunk(Visitor&& visit) const {
        forEachChunkWhere([](const CellBox&) { return true; }, visit);
    }

    template <typename Visitor>
    void forEachChunkIn(const Box<ChunkKey>& keys, Visitor&& visit) const {
        const CellBox cells{boxOf(keys.min).min, boxOf(keys.max).max};
        forEachChunkWhere([&](const CellBox& bounds) { return bounds.touches(cells); }, visit);
    }

    template <typename Visitor>
    void forEachBlock(Visitor&& visit) const {
        forEachChunk([&](ChunkKey key, const BlockChunk& chunk) { chunk.forEachBlock(key, visit); });
    }

    template <typename Visitor>
    void forEachCell(Visitor&& visit) const {
        forEachChunk([&](ChunkKey key, const BlockChunk& chunk) { chunk.forEachCell(key, visit); });
    }

    friend bool operator==(const BlockStore&, const BlockStore&) = default;

private:
    /// In cubes of 128 cells, then 32, then 8.
    CopyOnWrite<ChunkTree<ChunkTree<ChunkTree<BlockChunk, 0>, 2>, 4>> tree_;
    std::size_t blockCount_ = 0;
    std::size_t cellCount_ = 0;
};

} // namespace sightline
