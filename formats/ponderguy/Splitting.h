#pragma once

#include "level/Level.h"

namespace sightline::ponderguy {

/// The level with its movers in the shapes that the game has, wherever it then plays the same: what cannot
/// move is fixed, and so is the part of a rotator that looks alike in every turn. Other movers stay whole,
/// as the player would drag their parts one by one.
Level splitForTheGame(Level level);

} // namespace sightline::ponderguy
