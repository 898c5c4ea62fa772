#pragma once

#include "grid/Isometry.h"
#include "level/CopyOnWrite.h"
#include "level/UnknownKeys.h"

namespace sightline {

struct Level;

/// A group whose pieces and mirrors are a prefab's. They are in the level like any others, so no rule knows
/// of prefabs.
struct Instance {
    std::string group;
    Frame frame; ///< From the prefab's cells to the world's.
    UnknownKeys unknown;

    friend bool operator==(const Instance&, const Instance&) = default;
};

struct Prefab {
    std::string id;
    /// Pieces and mirrors, with their fixtures, their materials and the wiring among them. Their ids are the
    /// `part`s of the instances.
    CopyOnWrite<Level> content;
    std::vector<Instance> instances;
    std::string from; ///< The project that it follows. Empty for the level's own.
    UnknownKeys unknown;

    friend bool operator==(const Prefab& a, const Prefab& b);
};

} // namespace sightline
