#pragma once

#include "generate/Site.h"

// What makes a puzzle look built. Each part is left out where it does not fit.
namespace sightline::generator {

/// Towers under the courts, pillars under the walkways, and pivots and rails under the movers. False if an
/// island is left hanging in the air.
bool addSupports(Site& site, const Blueprint& blueprint, Dice& dice);

/// Domed turrets on the courts and beside the walkways.
void addTurrets(Site& site, const Blueprint& blueprint, Dice& dice);

/// A pool in which all the supports stand. It shows how far apart the islands really are.
void addPool(Site& site);

/// The blocks from under `cell` down to the ground, the lowest as a plinth.
std::vector<Block> pillarUnder(const Site& site, Cell cell, Cuts cuts);

} // namespace sightline::generator
