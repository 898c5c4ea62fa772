#pragma once

#include "level/Arrangement.h"
#include "viewport/Overlay.h"

#include <map>

namespace sightline {

/// Wire frames on the sides that are not drawn. It remembers where they are, and searches only the chunks
/// that have changed since the last call.
class UnseenMarks {
public:
    Overlay overlayOf(const Level& level, const Arrangement& arrangement);

private:
    struct Finds {
        BlockStore searched;
        std::multimap<ChunkKey, Block> blocks;

        void update(const BlockStore& store);
    };

    std::map<Handle, Finds> pieces_;
};

} // namespace sightline
