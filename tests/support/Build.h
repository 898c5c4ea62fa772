#pragma once

#include "level/Level.h"

// Short ways to spell small levels.
namespace sightline::test {

/// A fixed piece of plain blocks that fill the boxes.
inline Piece pieceOf(std::string id, std::initializer_list<CellBox> boxes, Cell at = {}) {
    Piece piece;
    piece.id = std::move(id);
    piece.at = at;
    for (const CellBox& box : boxes) {
        box.forEach([&](Cell cell) { piece.blocks.insert({.at = cell}); });
    }
    return piece;
}

/// Only the fixed piece "ground".
inline Level groundLevel(std::initializer_list<CellBox> boxes) {
    Level level;
    level.add(pieceOf("ground", boxes));
    return level;
}

inline CellBox single(Cell cell) {
    return {cell, cell};
}

template <typename PieceOrMirror>
PieceOrMirror sliding(PieceOrMirror body, Offset min, Offset max) {
    body.slide = Slide{.range = {min, max}};
    return body;
}

inline Piece rotating(Piece piece, Axis axis, TurnSet turns = everyTurn) {
    piece.rotate = Rotate{.axis = axis, .turns = turns};
    return piece;
}

inline Mirror mirrorOf(std::string id, Cell at, Axis facing, int width, int height) {
    Mirror mirror;
    mirror.id = std::move(id);
    mirror.at = at;
    mirror.facing = facing;
    mirror.width = width;
    mirror.height = height;
    return mirror;
}

/// Two banks, x 0..1 and 3..4, and a one-cell "bridge" that slides down from two cells above the gap.
inline Level bridgeLevel() {
    Level level;
    level.add(pieceOf("banks", {{{0, 0, 0}, {1, 0, 0}}, {{3, 0, 0}, {4, 0, 0}}}));
    level.add(sliding(pieceOf("bridge", {single({})}, {2, 2, 0}), {0, -3, 0}, {}));
    level.start = Cell{0, 0, 0};
    level.stages.push_back({.goal = {4, 0, 0}});
    return level;
}

/// `bridgeLevel` with a second gap, whose "key" must be brought past a "wall" that the first goal raises.
inline Level trapLevel() {
    Level level = bridgeLevel();
    level.pieces[0].blocks.insert({.at = {6, 0, 0}});
    level.add(sliding(pieceOf("key", {single({})}, {5, 0, 3}), {0, 0, -3}, {}));
    Piece wall = pieceOf("wall", {single({5, 0, 2})});
    wall.present = false;
    level.stages[0].then.push_back({.subject = level.add(wall), .present = true});
    level.stages.push_back({.goal = {6, 0, 0}});
    return level;
}

} // namespace sightline::test
