#pragma once

#include "edit/BlockEdits.h"
#include "edit/Draft.h"
#include "picture/Picture.h"

// Moving, turning and flipping the selection. The picture is that of the draft's level as the designer sees
// it. They may throw `EditRefused`.
namespace sightline {

/// Carries the selection through the world, with its forms, fixtures, gears, ranges, pivots and changes, and
/// with a start or goal that stands on it or on its reflection. With collisions on, other pieces are in its
/// way.
void transformSelection(Draft& draft, const Picture& picture, const Isometry& by);

/// The same for all of a level's pieces and mirrors, without its markers.
void transformBodies(Level& level, const Isometry& by);

/// Moves only the start and the goals, as far as the pieces that they stand on are about to go.
void carryMarkersWith(Level& level, const std::map<Handle, Offset>& shifts);

/// Shifts each whole piece and mirror of the selection in the same manner, until its origin has that
/// coordinate.
void alignSelectedBodies(Draft& draft, const Picture& picture, Axis axis, int coordinate);

/// About the selection's middle, or the pivot of a lone rotator. Four quarters bring it back.
Isometry turnOfSelection(const Picture& picture, const Selection& selection, Rotation rotation);
Isometry flipOfSelection(const Picture& picture, const Selection& selection, Axis axis);

/// The reflection in which most of the selection shows, or failing that any, as the picture has it. None
/// without a mirror.
std::optional<Reflection> reflectionShowing(const Picture& picture, const Selection& selection);

/// The step toward the viewer that leaves an image seen through that reflection where it is.
constexpr Offset sightLineOf(const Reflection& reflection) {
    return reflection(Cell{1, 1, 1}) - reflection(Cell{});
}

/// Moves by `step`, or by as many more as it takes to get past what is in the way.
void moveSelectionPast(Draft& draft, const Picture& picture, Offset step);

} // namespace sightline
