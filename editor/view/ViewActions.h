#pragma once

namespace sightline {

class Actions;
class LevelTabs;
class Workspace;

/// The "view.*" actions, which move the current view's camera and choose the stage that it shows.
void addViewActions(Actions& actions, Workspace& workspace, LevelTabs& tabs);

} // namespace sightline
