#pragma once

#include "level/Arrangement.h"

#include <functional>
#include <map>

namespace sightline {

/// The few blocks of a level that pass a test. It remembers where they are, and searches only the chunks that
/// have changed since the last visit.
class MarkedBlocks {
public:
    using Test = bool (*)(const Block&);

    explicit MarkedBlocks(Test isMarked) : isMarked_(isMarked) {}

    /// Those of the pieces that are present.
    void forEach(const Level& level, const Arrangement& arrangement,
                 const std::function<void(const Piece&, const Frame&, const Block&)>& visit);

private:
    struct Finds {
        BlockStore searched;
        std::multimap<ChunkKey, Block> blocks;
    };

    void update(Finds& finds, const BlockStore& store) const;

    Test isMarked_;
    std::map<Handle, Finds> pieces_;
};

} // namespace sightline
