#pragma once

namespace sightline {

class Actions;
class Workspace;

/// Undo, redo, and the "edit.*" actions on the selection.
void addEditActions(Actions& actions, Workspace& workspace);

} // namespace sightline
