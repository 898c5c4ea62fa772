#pragma once

#include "panels/properties/Form.h"

// The parts of the Properties panel, a file for each. The caller owns what they return.
namespace sightline {

/// The level's own fields, while nothing is selected.
Form* makeLevelForm(Workspace& workspace);
/// Its rule set, likewise.
Form* makeRulesForm(Workspace& workspace);

/// What pieces and mirrors share: id, position and presence.
Form* makeBodyForm(Workspace& workspace);
/// Facing and size, while all selected bodies are mirrors.
Form* makeMirrorForm(Workspace& workspace);
/// Whether and how the selected bodies slide or rotate.
Form* makeMotionForm(Workspace& workspace);
/// What a player may do with the selected movers: their locks, gears and grips.
Form* makeHandlingForm(Workspace& workspace);

/// The selected blocks, and the material of whole pieces.
Form* makeBlocksForm(Workspace& workspace);
/// The selected stage's goal and hint.
Form* makeStageForm(Workspace& workspace);
/// The selected plate, door or prop.
Form* makeFixtureForm(Workspace& workspace);
/// What only a prop has.
Form* makePropForm(Workspace& workspace);
/// The type and the values of the selected pieces, or of one of the game's own fixtures.
Form* makeValuesForm(Workspace& workspace);

/// The changes of the selected stage or plate, or those of a plate as it comes up. `record` may be null.
Form* makeChangesForm(Workspace& workspace, QAction* record, bool isRelease);
/// The extras of the selected bodies, or else of the stage or fixture, or else of the level.
Form* makeExtrasForm(Workspace& workspace);

} // namespace sightline
