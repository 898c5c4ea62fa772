#pragma once

#include <QWidget>

namespace sightline {

class Actions;
class Workspace;

/// "play.start", which opens the play-test window on the level as it stands, in place of any earlier one.
void addPlayActions(Actions& actions, Workspace& workspace, QWidget& window);

} // namespace sightline
