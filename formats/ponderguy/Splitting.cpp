#include "ponderguy/Splitting.h"

#include "level/Movers.h"
#include "ponderguy/Shape.h"

namespace sightline::ponderguy {
namespace {

/// The same cells, in blocks of one.
BlockStore singleCellsOf(const BlockStore& blocks) {
    BlockStore cells;
    blocks.forEachBlock([&](Block block) {
        const CellBox box = block.box();
        block.size = 1;
        box.forEach([&](Cell cell) {
            block.at = cell;
            cells.insert(block);
        });
    });
    return cells;
}

bool isFilledInEveryTurn(const BlockStore& blocks, Axis axis, Cell cell) {
    return std::ranges::all_of(
        allTurns, [&](Turn turn) { return blocks.isFilled(Frame{{}, {axis, turn}}.toWorld(cell)); });
}

/// Leaves the rotator its arms, and gives the rest. None if no arms would be left that the game can hold.
std::optional<BlockStore> splitOffHub(Piece& piece) {
    const Axis axis = piece.rotate->axis;
    const BlockStore cells = singleCellsOf(piece.blocks);
    BlockStore hub;
    std::vector<Cell> tips;
    cells.forEachBlock([&](const Block& block) {
        if (isFilledInEveryTurn(cells, axis, block.at)) {
            hub.insert(block);
        } else {
            tips.push_back(block.at);
        }
    });
    if (tips.empty()) {
        piece.rotate.reset();
        return std::nullopt;
    }
    // Any cell on the axis will do for a pivot. An arm may run through the hub: the game has no collisions.
    const Offset shift = along(axis, tips.front()[axis]);
    Piece arms = piece;
    arms.at = piece.at + shift;
    arms.blocks = {};
    for (const Cell tip : tips) {
        for (Cell cell = tip; !arms.blocks.isFilled(cell - shift);) {
            std::optional<Block> block = cells.blockAt(cell);
            if (!block) {
                return std::nullopt;
            }
            block->at = cell - shift;
            arms.blocks.insert(*block);
            const Offset outward = block->at - Cell{};
            cell = cell - OffsetBox{diagonal(-1), diagonal(1)}.clamped(outward);
        }
    }
    if (typeOf(arms) != Type::Rotator) {
        return std::nullopt;
    }
    hub.erase(Cell{} + shift);
    piece = std::move(arms);
    return hub;
}

} // namespace

Level splitForTheGame(Level level) {
    for (BodyIndex index = 0, count = level.pieces.size(); index < count; ++index) {
        Piece& piece = level.pieces[index];
        if (typeOf(piece) != Type::Cube || isEverChanged(level, piece.handle)) {
            continue;
        }
        if (piece.slide && piece.slide->range == OffsetBox()) {
            piece.slide.reset();
        }
        Piece rest;
        rest.id = piece.id + "-hub";
        rest.at = piece.at;
        rest.present = piece.present;
        rest.blocks = piece.rotate ? splitOffHub(piece).value_or(BlockStore()) : BlockStore();
        if (!rest.blocks.empty()) {
            while (level.find(rest.id)) {
                rest.id += '-';
            }
            level.add(std::move(rest));
        }
    }
    return level;
}

} // namespace sightline::ponderguy
