#pragma once

#include "play/LoosePlace.h"

namespace sightline {

/// A piece or mirror part of the way through a stage's changes.
struct BodyInTransition {
    BodyIndex body = 0;
    Mat4 matrix{1.0};     ///< Takes its own points into the world.
    double presence = 1;  ///< From 0, when it is absent, to 1.
    double repainted = 1; ///< How far its new paint has come, likewise.
};

/// The bodies that differ, after that share of the way from one arrangement to the next. They glide and turn;
/// what comes rises and grows, and what goes sinks and shrinks.
std::vector<BodyInTransition> transitionBetween(const Level& level, const Arrangement& before,
                                                const Arrangement& after, double share);

} // namespace sightline
