#pragma once

#include "level/Arrangement.h"

#include <map>

namespace sightline {

/// Cuts away all that lies above a height. It remembers its last result, so that after an edit or a move of
/// the plane it costs what has changed.
class Slice {
public:
    /// Leaves the cells whose y is less than `height`. Of a big block that the plane goes through, plain
    /// one-cell blocks remain, so the cut is solid. Mirrors are shortened or made absent. Every body keeps
    /// its handle and its index.
    void cut(Level& level, Arrangement& arrangement, int height);

private:
    struct CutPiece {
        BlockStore whole;
        CellBox kept; ///< In the piece's own cells.
        BlockStore remains;

        void update(const BlockStore& blocks, const CellBox& toKeep);
        /// The plane has passed a cell of the block. A big one is left for its chunks to be cut again.
        void cross(const Block& block, bool isKept, std::vector<ChunkKey>& stale);
        void addRemainsOf(const Block& block);
    };

    std::map<Handle, CutPiece> pieces_;
};

} // namespace sightline
