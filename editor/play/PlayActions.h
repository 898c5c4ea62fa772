#pragma once

#include <QWidget>

namespace sightline {

class Actions;
class LevelTabs;
class Workspace;

/// The "play.*" actions. Each play-test window takes the place of any earlier one.
void addPlayActions(Actions& actions, Workspace& workspace, LevelTabs& tabs, QWidget& window);

} // namespace sightline
