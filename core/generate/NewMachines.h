#pragma once

#include "generate/Dice.h"
#include "generate/Machine.h"

// Movers of many shapes. Each stands at the origin, in its opening place.
namespace sightline::generator {

/// One that the walker can cross.
Machine newMachine(MoverKind kind, Dice& dice);

/// A slider that fills the origin until it is drawn back.
Machine newBolt(Dice& dice);

} // namespace sightline::generator
