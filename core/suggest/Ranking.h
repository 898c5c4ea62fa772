#pragma once

#include "picture/Picture.h"
#include "suggest/Suggestion.h"

namespace sightline::suggest {

/// A suggestion, with what a designer would weigh besides its moves.
struct Rated {
    Suggestion suggestion;
    bool isTrivial = false; ///< The level has movers, and is won without them.
    bool movesAMarker = false;
    int moversUsed = 0;
    int oddities = 0; ///< Floating blocks, and starts and goals that are moved or stand on nothing.
    int upheaval = 0; ///< Tells near twins apart: cells of range and of distance, and a block's bare sides.

    /// It keeps the puzzle and its goals, so nothing bigger is called for.
    bool isSound() const { return !isTrivial && !movesAMarker; }
};

/// `before` shows the level without the tweaks, and `after` is the level with them.
Rated rate(Suggestion suggestion, Picture& before, const Level& after);

/// How many of the cell's six sides touch a block of the piece. The cell is the piece's own.
int contactsOf(const Piece& piece, Cell cell);

struct ListLimits {
    std::size_t length = 8;
    std::size_t ofOneKind = 3;
};

/// The best, best first. Of those that do the same kind of thing to the same bodies with the same effect, it
/// keeps one. It leaves out those with more edits than a sound one has.
std::vector<Suggestion> shortlistOf(std::vector<Rated> all, SuggestionAim aim, ListLimits limits = {});

} // namespace sightline::suggest
