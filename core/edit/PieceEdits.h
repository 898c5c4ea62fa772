#pragma once

#include "edit/BlockEdits.h"
#include "edit/Draft.h"

// Making pieces from blocks, and setting how they move. They may throw `EditRefused`.
namespace sightline {

enum class Motion : std::uint8_t { Fixed, Sliding, Rotating };

Motion motionOf(const Level& level, BodyIndex body);

/// The body gets a first range or a likely pivot, and stays where `place` shows it. A piece takes the colour
/// of a new mover of that kind. A mirror cannot rotate.
void giveMotion(Level& level, Handle handle, Place place, Motion motion);

/// Makes one piece of all the selected blocks, where they stand, and selects it. A lone whole piece keeps its
/// name; a lone mirror can be made to slide or stand still.
void makeFromSelection(Draft& draft, const Arrangement& arrangement, Motion motion);
bool canMakeFromSelection(const Draft& draft, Motion motion);

/// Selected blocks leave their pieces for new ones that move alike. A whole piece falls into its unconnected
/// parts.
void splitSelection(Draft& draft);

/// All the selected blocks join the first selected piece, where they stand.
void mergeSelection(Draft& draft, const Arrangement& arrangement);
bool canMerge(const Draft& draft);

/// Both leave the rotator's blocks where they stand at that turn. Any other piece has its origin for a pivot.
void movePivot(Level& level, Handle rotator, Turn turn, Offset by);
void setPivotAxis(Level& level, Handle rotator, Turn turn, Axis axis);

/// Drags one corner of the glass, down to a size of one cell. `corner` is 1 on an axis for the far end.
void resizeMirror(Level& level, Handle mirror, Offset corner, Offset by);

/// The mover opens in that place from now on. Where it can go stays the same.
void makeOpeningPlace(Level& level, Handle mover, Place place);

} // namespace sightline
