#pragma once

#include "generate/Blueprint.h"

namespace sightline::generator {

/// What the next crossing is to be like.
struct Wish {
    std::optional<MoverKind> newMover; ///< None: one that is there already serves again.
    bool isBolted = false;             ///< A new slider stands in its way.
    int movesLeft = 1;                 ///< The crossing that takes the last of them ends in a court.
};

/// Only the court on which the walker starts.
Blueprint firstBlueprint(Dice& dice);

/// One throw at leading the walker over a mover to a new island. It may well not be playable.
///
/// A mover that the last stage needs elsewhere begins a new stage, which therefore cannot be prepared early
/// and come free. Any other makes the last stage longer.
std::optional<Blueprint> withCrossing(Blueprint blueprint, const Wish& wish, Dice& dice);

} // namespace sightline::generator
