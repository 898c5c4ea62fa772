#pragma once

#include <QWidget>

namespace sightline {

class Actions;
class Workspace;

/// A panel, and where its dock stands until the designer moves it.
struct Panel {
    QString id; ///< Settings store it, so it never changes.
    QString title;
    QWidget* widget = nullptr; ///< Its dock takes it over.
    Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
    QString behind;               ///< The id of an earlier panel whose dock it shares, as a further tab.
    bool isClosedAtFirst = false; ///< A first level does without it.
};

/// Every panel, from the top of each area down.
std::vector<Panel> makePanels(Workspace& workspace, Actions& actions);

class LibraryCommands;
class ProjectCommands;

/// Those that reach beyond the open level, and come after the others.
std::vector<Panel> makeProjectPanels(Workspace& workspace, Actions& actions, ProjectCommands& projects,
                                     LibraryCommands& library);

} // namespace sightline
