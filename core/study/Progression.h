#pragma once

#include "rules/Skills.h"

#include <span>
#include <vector>

namespace sightline {

/// What one level of a game asks of a player beyond those before it.
struct Lesson {
    Skills fresh;

    /// A player is then left to work out several ideas at once.
    bool isSteep() const;
};

/// `needs` has what every win of each level uses, in the order of play.
std::vector<Lesson> lessonsOf(std::span<const Skills> needs);

} // namespace sightline
