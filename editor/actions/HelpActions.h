#pragma once

class QMainWindow;

namespace sightline {

class Actions;

/// The "help.*" actions, which search, list and rebind what the window's menus hold.
void addHelpActions(Actions& actions, QMainWindow& window);

} // namespace sightline
