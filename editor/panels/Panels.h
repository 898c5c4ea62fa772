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
    QString behind; ///< The id of an earlier panel whose dock it shares, as a further tab.
};

/// Every panel, from the top of each area down.
std::vector<Panel> makePanels(Workspace& workspace, Actions& actions);

} // namespace sightline
