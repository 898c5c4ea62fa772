#pragma once

#include "document/Workspace.h"

#include <QTimer>
#include <QWidget>

class QTreeWidget;

namespace sightline {

class VerdictBanner;

/// The live verdict, and the moves of the solution. Choosing a move shows the pose that it ends in.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolverPanel(Workspace& workspace);

    QSize sizeHint() const override { return {280, 190}; }

private:
    void followAnswer();
    void refresh();
    void listMoves(const Level& level, const std::vector<Move>& moves);
    void showChosenPose();
    void forgetChoice();

    Workspace& workspace_;
    VerdictBanner* banner_;
    QTreeWidget* moves_;
    QTimer paintingHold_;
    bool isWaiting_ = false;
    bool isShowingPose_ = false;
};

} // namespace sightline
