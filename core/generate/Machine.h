#pragma once

#include "generate/Recipe.h"
#include "level/Arrangement.h"

#include <variant>

namespace sightline::generator {

/// One way across a mover. Its cells are relative to the mover's `at`, and lie where they seem to.
struct Span {
    Place place; ///< Where the mover must be.
    Cell first;
    Side in = Side::PosX; ///< The walker's heading as it steps onto `first`.
    Cell last;
    Side out = Side::PosX; ///< Its heading as it leaves `last`.
    // A mirror needs a stretch of walkway to reflect, with which the span begins or ends.
    std::vector<Cell> approach;
    std::vector<Cell> departure;

    Span reversed() const { return {place, last, opposite(out), first, opposite(in), departure, approach}; }
};

/// A mover, and the ways across it. One that has none is only there to be in the way.
struct Machine {
    std::variant<Piece, Mirror> mover;
    std::vector<Span> spans;

    const Piece* piece() const { return std::get_if<Piece>(&mover); }
    const Body& body() const;
    Body& body();
    MoverKind kind() const;

    Place opening() const;
    std::vector<Place> places() const;
    /// In the world. A mirror's are those that touch its front.
    std::vector<Cell> cellsAt(Place place) const;
    /// Every cell that it can pass through, some more than once.
    std::vector<Cell> sweep() const;
};

} // namespace sightline::generator
