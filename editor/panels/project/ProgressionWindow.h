#pragma once

#include "projects/ProjectCommands.h"

#include <QDialog>

class QListWidget;
class QTableWidget;

namespace sightline {

/// How the game builds up: a chart of moves and difficulty over a grid of the mechanics that each level
/// needs.
class ProgressionWindow : public QDialog {
    Q_OBJECT

public:
    ProgressionWindow(ProjectCommands& commands, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void fillColumn(int column, const LevelSummary& level, Skills fresh, bool isSteep);

    ProjectCommands& commands_;
    QTableWidget* grid_;
    QListWidget* warnings_;
};

} // namespace sightline
