#pragma once

#include <QMainWindow>

namespace sightline {

class Actions;

/// Lays the actions out in the window's menu bar and tool bars.
void addMenusAndToolBars(QMainWindow& window, Actions& actions, QMenu* recentFiles);

} // namespace sightline
