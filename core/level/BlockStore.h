#pragma once

#include "level/BlockChunk.h"

#include <map>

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

    /// The lowest and highest filled cell on each axis. Visits every cell of the outer chunks.
    std::optional<CellBox> bounds() const;
    /// Bounds in whole chunks: wider, and quicker to find.
    std::optional<CellBox> chunkBounds() const;

    /// Every block, ordered by x, then y, then z.
    std::vector<Block> sorted() const;

    /// The blocks that reach into the box.
    std::vector<Block> blocksIn(const CellBox& box) const;

    /// Null where no block reaches. Valid until the next edit.
    const BlockChunk* chunk(ChunkKey key) const;

    /// The chunks whose content differs from `other`'s. Skips what the two still share.
    std::vector<ChunkKey> chunksDifferingFrom(const BlockStore& other) const;

    /// Calls `visit(ChunkKey, const BlockChunk&)`.
    template <typename Visitor>
    void forEachChunk(Visitor&& visit) const {
        for (const auto& [regionKey, region] : *regions_) {
            for (const auto& [key, chunk] : *region) {
                visit(key, *chunk);
            }
        }
    }

    /// The same for the chunks within `keys`. Its cost follows what is there, however wide the box.
    template <typename Visitor>
    void forEachChunkIn(const Box<ChunkKey>& keys, Visitor&& visit) const {
        const auto last = regions_->upper_bound(regionOf(keys.max));
        const Box<RegionKey> regionKeys{regionOf(keys.min), regionOf(keys.max)};
        for (auto region = regions_->lower_bound(regionKeys.min); region != last; ++region) {
            if (!regionKeys.contains(region->first)) {
                continue;
            }
            for (const auto& [key, chunk] : *region->second) {
                if (keys.contains(key)) {
                    visit(key, *chunk);
                }
            }
        }
    }

    /// Calls `visit(const CellBox&)` for each aligned cube of 32 cells a side that a block reaches.
    template <typename Visitor>
    void forEachRegion(Visitor&& visit) const {
        for (const auto& [key, region] : *regions_) {
            const ChunkKey lowest{key.x * 4, key.y * 4, key.z * 4};
            visit(CellBox{boxOf(lowest).min, boxOf(lowest + diagonal(3)).max});
        }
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
    /// A region is a cube of 4 chunks a side.
    using RegionKey = GridVector<struct RegionTag>;
    using Region = std::map<ChunkKey, CopyOnWrite<BlockChunk>>;

    static RegionKey regionOf(ChunkKey key) { return {key.x >> 2, key.y >> 2, key.z >> 2}; }

    CopyOnWrite<std::map<RegionKey, CopyOnWrite<Region>>> regions_;
    std::size_t blockCount_ = 0;
    std::size_t cellCount_ = 0;
};

} // namespace sightline
