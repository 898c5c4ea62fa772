#include "panels/solver/SolverPanel.h"

#include "panels/solver/VerdictBanner.h"
#include "solving/SolverActions.h"
#include "widgets/Controls.h"
#include "widgets/PlainText.h"

#include <QScopedValueRollback>
#include <QTreeWidget>

#include <span>

namespace sightline {
namespace {

constexpr std::chrono::milliseconds quickAnswer{100};

/// Where the movers stand as the last move ends, before the walker sets off and its stage's changes apply.
Staging::Pose poseAfter(const Level& level, std::span<const Move> moves) {
    Arrangement arrangement = openingArrangement(level);
    StageIndex stage = 0;
    for (const Move& move : moves) {
        while (stage < move.stage) {
            applyChanges(level, stage++, arrangement);
        }
        arrangement[move.body].place = move.to;
    }
    Staging::Pose pose;
    for (const Move& move : moves) {
        pose[level.body(move.body).handle] = arrangement[move.body].place;
    }
    return pose;
}

} // namespace

SolverPanel::SolverPanel(Workspace& workspace, Actions& actions)
    : workspace_(workspace), banner_(new VerdictBanner), moves_(makeAnnotatedList()) {
    describeControl(*moves_, tr("Moves"), tr("Choose a move to see the pose after it."));
    moves_->setTextElideMode(Qt::ElideMiddle);
    moves_->setMinimumHeight(2 * fontMetrics().height());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(banner_);
    column->addWidget(moves_, 1);
    auto* buttons = new QHBoxLayout;
    addButtons(*buttons, addSolverActions(actions, workspace, *this));
    buttons->addStretch();
    column->addLayout(buttons);

    paintingHold_.setSingleShot(true);
    paintingHold_.setInterval(quickAnswer);
    connect(&paintingHold_, &QTimer::timeout, this, [this] { setUpdatesEnabled(true); });
    connect(moves_, &QTreeWidget::itemSelectionChanged, this, &SolverPanel::showChosenPose);
    connect(&workspace, &Workspace::answerChanged, this, &SolverPanel::followAnswer);
    connect(&workspace, &Workspace::stagingChanged, this, &SolverPanel::forgetChoice);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        refresh();
        setUpdatesEnabled(true);
    });
    refresh();
}

// The old verdict goes at once. Only painting waits, so that a quick answer follows it without a flash of
// "Solving…". Further edits do not prolong the wait.
void SolverPanel::followAnswer() {
    const bool wasWaiting = isWaiting_;
    refresh();
    if (!isWaiting_) {
        setUpdatesEnabled(true);
    } else if (!wasWaiting) {
        setUpdatesEnabled(false);
        paintingHold_.start();
    }
}

void SolverPanel::refresh() {
    const OpenLevel* open = workspace_.current();
    isWaiting_ = open != nullptr && open->solver.activity() == LiveSolver::Activity::Searching;
    if (open == nullptr) {
        listMoves({}, {});
        banner_->display({tr("No level is open"), {}, u"panel-level"_qs});
        return;
    }
    const std::optional<Answer>& answer = open->solver.answer();
    banner_->display(summarise(open->document.level(), answer, open->solver.activity()));
    listMoves(open->document.level(), answer ? answer->solution : std::vector<Move>{});
}

void SolverPanel::listMoves(const Level& level, const std::vector<Move>& moves) {
    // The same moves keep their rows, and with them the designer's choice. Only names may have changed.
    if (std::exchange(listed_, moves) != moves) {
        const QSignalBlocker unchosen(moves_);
        moves_->clear();
        for (std::size_t row = 0; !moves.empty() && row <= moves.size(); ++row) {
            moves_->addTopLevelItem(new QTreeWidgetItem({tr("Opening pose")}));
        }
    }
    for (int index = 1; const Move& move : moves) {
        QTreeWidgetItem& row = *moves_->topLevelItem(index++);
        row.setText(0, describeMove(level, move));
        row.setText(1, tr("Stage %1").arg(move.stage + 1));
        row.setToolTip(0, plainToolTip(row.text(0)));
    }
}

void SolverPanel::showChosenPose() {
    OpenLevel* open = workspace_.current();
    if (listed_.empty() || open == nullptr || moves_->selectedItems().isEmpty()) {
        return;
    }
    const int row = moves_->indexOfTopLevelItem(moves_->selectedItems().first());
    const auto made = std::span(listed_).first(static_cast<std::size_t>(row));
    const StageIndex stage = made.empty() ? 0 : made.back().stage;

    const QScopedValueRollback showing(isShowingPose_, true);
    if (Selection selection = open->document.selection(); selection.stage) {
        selection.stage = stage; // A selected stage is always the one shown.
        open->document.select(std::move(selection));
    }
    open->staging.show(stage, poseAfter(open->document.level(), made));
}

void SolverPanel::forgetChoice() {
    if (!isShowingPose_) {
        moves_->clearSelection();
    }
}

} // namespace sightline
