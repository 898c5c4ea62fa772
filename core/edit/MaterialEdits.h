#pragma once

#include "edit/EditRefused.h"

#include <functional>

// Edits to the materials, and to how blocks look. Indices must be the level's. They may throw `EditRefused`.
namespace sightline {

/// Appends a material called "material", or "material-2" and so on if that is taken.
MaterialIndex addMaterial(Level& level, Color color);

void renameMaterial(Level& level, MaterialIndex material, const std::string& id);

/// Blocks and stage changes that use the material take `replacement`, which must be another one. Later
/// materials move up by one.
void removeMaterial(Level& level, MaterialIndex material, MaterialIndex replacement);

} // namespace sightline
