#pragma once

#include "workspace/Workspace.h"

#include <QToolButton>

class QDockWidget;
class QMainWindow;

namespace sightline {

/// Counts the level's problems in the status bar, and opens or closes the docks that tell more.
class ProblemsButton : public QToolButton {
    Q_OBJECT

public:
    ProblemsButton(Workspace& workspace, QMainWindow& window);

private:
    void refresh();
    void toggleDocks();

    Workspace& workspace_;
    QMainWindow& window_;
};

} // namespace sightline
