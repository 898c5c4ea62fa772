#pragma once

#include "document/Workspace.h"

#include <QTimer>
#include <QWidget>

class QTreeWidget;

namespace sightline {

class Actions;
class VerdictBanner;

/// The live verdict, and the moves of the solution. Choosing a move shows the pose that it ends in.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds the "solver.*" actions, and has a button for each.
    SolverPanel(Workspace& workspace, Actions& actions);

    QSize sizeHint() const override { return {280, 220}; }

private:
    void followAnswer();
    void refresh();
    void listMoves(const Level& level, const std::vector<Move>& moves);
    void showChosenPose();
    void forgetChoice();

    Workspace& workspace_;
    VerdictBanner* banner_;
    QTreeWidget* moves_;
    std::vector<Move> listed_;
    QTimer paintingHold_;
    bool isWaiting_ = false;
    bool isShowingPose_ = false;
};

} // namespace sightline
