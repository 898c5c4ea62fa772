#pragma once

#include "level/Arrangement.h"
#include "ponderguy/Object.h"

// Pieces as PonderGuy's objects.
namespace sightline::ponderguy {

/// The type of the objects that stand for the piece. A mover whose shape the game lacks becomes cubes.
Type typeOf(const Piece& piece);

/// One Drawbox or Rotator, or a Cube for each cell, unnamed and in the same order for every placement.
std::vector<Object> objectsOf(const Level& level, const Piece& piece, const Placement& placement);

Object objectOf(const Mirror& mirror);

} // namespace sightline::ponderguy
