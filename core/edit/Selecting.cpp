#include "edit/Selecting.h"

namespace sightline {
namespace {

void put(const Level& level, Selection& selection, Handle piece, const BlockStore& blocks) {
    const bool isWhole =
        !blocks.empty() && blocks.blockCount() == level.findPiece(piece)->blocks.blockCount();
    selection.blocks.erase(piece);
    selection.bodies.erase(piece);
    if (isWhole) {
        selection.bodies.insert(piece);
    } else if (!blocks.empty()) {
        selection.blocks[piece] = blocks;
    }
}

template <typename Wanted>
Selection blocksWhere(const Level& level, const Arrangement& arrangement, Wanted&& wanted) {
    Selection selection;
    for (BodyIndex index = 0; index < level.pieces.size(); ++index) {
        if (!arrangement[index].present) {
            continue;
        }
        const Frame frame = frameOf(level, arrangement, index);
        BlockStore found;
        level.pieces[index].blocks.forEachBlock([&](const Block& block) {
            if (wanted(block, frame)) {
                found.insert(block);
            }
        });
        put(level, selection, level.pieces[index].handle, found);
    }
    return selection;
}

} // namespace

std::vector<std::pair<Handle, BlockStore>> selectedBlocks(const Level& level, const Selection& selection) {
    std::vector<std::pair<Handle, BlockStore>> stores;
    for (const Piece& piece : level.pieces) {
        if (selection.bodies.contains(piece.handle)) {
            stores.emplace_back(piece.handle, piece.blocks);
        } else if (const auto some = selection.blocks.find(piece.handle); some != selection.blocks.end()) {
            stores.emplace_back(*some);
        }
    }
    return stores;
}

bool isSelected(const Selection& selection, Handle body, Cell ownCell) {
    const auto some = selection.blocks.find(body);
    return selection.bodies.contains(body) ||
           (some != selection.blocks.end() && some->second.isFilled(ownCell));
}

std::optional<CellBox> boundsOf(const Level& level, const Arrangement& arrangement, BodyIndex body) {
    if (!level.isPiece(body)) {
        return level.mirror(body).frontCells(arrangement[body].origin());
    }
    const std::optional<CellBox> own = level.pieces[body].blocks.bounds();
    return own ? std::optional(frameOf(level, arrangement, body).toWorld(*own)) : std::nullopt;
}

std::optional<CellBox> boundsOf(const Level& level, const Arrangement& arrangement,
                                const Selection& selection) {
    std::optional<CellBox> bounds;
    for (const Handle handle : selection.bodies) {
        const BodyIndex body = level.find(handle).value();
        const Cell origin = arrangement[body].origin();
        include(bounds, boundsOf(level, arrangement, body).value_or(CellBox{origin, origin}));
    }
    for (const auto& [piece, blocks] : selection.blocks) {
        include(bounds, placementOf(level, arrangement, piece)(blocks.bounds().value()));
    }
    return bounds;
}

Selection united(const Level& level, Selection selection, const Selection& more) {
    selection.stage.reset();
    for (const Handle body : more.bodies) {
        selection.blocks.erase(body);
        selection.bodies.insert(body);
    }
    for (const auto& [piece, blocks] : more.blocks) {
        if (!selection.bodies.contains(piece)) {
            BlockStore both = selection.blocks[piece];
            both.insertEach(blocks);
            put(level, selection, piece, both);
        }
    }
    return selection;
}

Selection without(const Level& level, Selection selection, const Selection& fewer) {
    for (const Handle body : fewer.bodies) {
        selection.blocks.erase(body);
        selection.bodies.erase(body);
    }
    for (const auto& [piece, blocks] : fewer.blocks) {
        BlockStore rest =
            selection.bodies.contains(piece) ? level.findPiece(piece)->blocks : selection.blocks[piece];
        rest.eraseEach(blocks);
        put(level, selection, piece, rest);
    }
    return selection;
}

Selection selectionAt(const Level& level, Handle piece, Cell ownCell) {
    return selectionOf(level, piece, storeOf(level.findPiece(piece)->blocks.blockAt(ownCell).value()));
}

Selection selectionOf(const Level& level, Handle piece, const BlockStore& blocks) {
    Selection selection;
    put(level, selection, piece, blocks);
    return selection;
}

Selection fittedTo(const Level& level, const Level& shown, const Selection& selection) {
    Selection fitted = selection;
    for (const auto& [piece, blocks] : selectedBlocks(shown, selection)) {
        BlockStore real;
        blocks.forEachBlock([&, &whole = level.findPiece(piece)->blocks](const Block& block) {
            real.insert(whole.blockAt(block.at).value());
        });
        put(level, fitted, piece, real);
    }
    return fitted;
}

BlockStore connectedBlocks(const BlockStore& blocks, const BlockStore& seeds,
                           const std::function<bool(const Block&)>& wanted) {
    BlockStore reached = seeds;
    for (std::vector<Block> open = seeds.sorted(); !open.empty();) {
        const Block block = std::move(open.back());
        open.pop_back();
        for (const Side side : allSides) {
            for (const Block& next : neighboursOf(blocks, block, side)) {
                if ((!wanted || wanted(next)) && reached.insert(next)) {
                    open.push_back(next);
                }
            }
        }
    }
    return reached;
}

Selection grownToConnected(const Level& level, const Selection& selection) {
    Selection grown = selection;
    for (const auto& [piece, blocks] : selection.blocks) {
        put(level, grown, piece, connectedBlocks(level.findPiece(piece)->blocks, blocks));
    }
    return grown;
}

Selection grownToWholePieces(const Selection& selection) {
    Selection grown{.bodies = selection.bodies};
    for (const auto& [piece, blocks] : selection.blocks) {
        grown.bodies.insert(piece);
    }
    return grown;
}

Selection grownToSameMaterial(const Level& level, const Arrangement& arrangement,
                              const Selection& selection) {
    std::vector<bool> isUsed(level.materials.size());
    for (const auto& [piece, blocks] : selectedBlocks(level, selection)) {
        blocks.forEachBlock([&](const Block& block) { isUsed[block.material] = true; });
    }
    return blocksWhere(level, arrangement,
                       [&](const Block& block, const Frame&) -> bool { return isUsed[block.material]; });
}

Selection selectionWhere(const Level& level, const Arrangement& arrangement,
                         const std::function<bool(const Vec3&)>& wanted) {
    Selection selection = blocksWhere(level, arrangement, [&](const Block& block, const Frame& frame) {
        return wanted(centreOf(frame.toWorld(block.box())));
    });
    for (BodyIndex body = level.pieces.size(); body < level.bodyCount(); ++body) {
        if (arrangement[body].present && wanted(centreOf(*boundsOf(level, arrangement, body)))) {
            selection.bodies.insert(level.body(body).handle);
        }
    }
    return selection;
}

} // namespace sightline
