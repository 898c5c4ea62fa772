#pragma once

#include <QWidget>

namespace sightline {

class Actions;
class Workspace;

/// Importing into the current level, and copying its share code. Their dialogs belong to `window`.
void addExchangeActions(Actions& actions, Workspace& workspace, QWidget& window);

} // namespace sightline
