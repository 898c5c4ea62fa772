#pragma once

#include "projects/ProjectCommands.h"

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace sightline {

/// The open project's levels in order, each with its picture, verdict and problems.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    ProjectPanel(Workspace& workspace, ProjectCommands& commands, Actions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void display(QListWidgetItem& row, int index, const LevelSummary& level, const QString& onProgression);
    void showProgression();

    Workspace& workspace_;
    ProjectCommands& commands_;
    Actions& actions_;
    QListWidget* list_;
    QLabel* footer_;
};

} // namespace sightline
