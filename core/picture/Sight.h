#pragma once

#include "level/Level.h"
#include "picture/Reflection.h"

namespace sightline {

/// What one half tile shows.
struct Sight {
    enum class Kind : std::uint8_t { Sky, Block, MirrorBack };

    Kind kind = Kind::Sky;
    BodyIndex body = 0;     ///< The piece, or the mirror whose back it is.
    Cell cell;              ///< For a block: the real cell, in the world.
    Side side = Side::PosY; ///< For a block: the real side by which the line enters.
    Reflection reflection;  ///< Takes the real cell to where it seems to be.

    bool isTop() const { return kind == Kind::Block && side == Side::PosY; }
    Cell image() const { return reflection(cell); }

    friend bool operator==(const Sight&, const Sight&) = default;
};

} // namespace sightline
