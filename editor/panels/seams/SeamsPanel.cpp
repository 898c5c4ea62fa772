#include "panels/seams/SeamsPanel.h"

#include "actions/Actions.h"
#include "edit/Walkability.h"
#include "solving/SolverLimits.h"
#include "tools/IntentMarks.h"
#include "widgets/Controls.h"
#include "widgets/IntentPhrases.h"
#include "widgets/PlainText.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace sightline {

SeamsPanel::SeamsPanel(Workspace& workspace, Actions& actions)
    : workspace_(workspace), list_(makeAnnotatedList()), summary_(makePlainLabel()) {
    describeControl(*list_, tr("Seams"),
                    tr("The seeming joins that some play can cross. Choose one to see it."));
    list_->setColumnCount(4);
    list_->header()->setSectionResizeMode(3, QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    list_->setMinimumHeight(2 * fontMetrics().height());
    summary_->setObjectName("seamsSummary");
    QAction* scenery =
        actions.add({.id = u"level.closeScenery"_s,
                     .text = tr("Keep the Walker Off the Scenery"),
                     .run = [this] { closeScenery(); },
                     .isEnabled =
                         [this] {
                             const OpenLevel* open = workspace_.current();
                             return open != nullptr && open->document.level().walksFreely() &&
                                    open->solver.answer().value_or(Answer()).verdict == Verdict::Solvable;
                         }});
    auto* button = new QToolButton;
    button->setDefaultAction(scenery);
    describeControl(*button, scenery->text(),
                    tr("Mark as not walkable all that the solution’s regions never touch."));

    auto* row = new QHBoxLayout;
    row->addWidget(summary_, 1);
    row->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(list_, 1);
    column->addLayout(row);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, &SeamsPanel::showChoice);
    connect(list_, &QTreeWidget::itemClicked, this, &SeamsPanel::showChoice);
    for (const auto signal :
         {&Workspace::currentChanged, &Workspace::answerChanged, &Workspace::spoilersChanged}) {
        connect(&workspace, signal, this, &SeamsPanel::follow);
    }
    connect(&workspace, &Workspace::levelChanged, this, &SeamsPanel::follow);
}

void SeamsPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    follow();
}

void SeamsPanel::follow() {
    const OpenLevel* open = workspace_.current();
    if (!isVisible() || open == nullptr) {
        showMessage({});
    } else if (!open->document.level().walksFreely() || !isPlayable(open->document.level())) {
        showMessage(tr("Seams are listed for a click-to-walk level with a start and a goal."));
    } else if (workspace_.hidesSpoilers()) {
        showMessage(tr("Spoilers are hidden."));
    } else if (open->solver.activity() != LiveSolver::Activity::Done) {
        showMessage(tr("Waiting for the solver…"));
    } else if (const std::pair question(open->document.level(), open->solver.answer().value_or(Answer()));
               question != asked_) {
        showMessage(tr("Looking…"));
        asked_ = question;
        task_.start([this, question, time = open->solver.timeAllowed(), limits = SolverLimits::load()](
                        const std::stop_token& stop, const BackgroundTask::Post& post) {
            post([this, found = usableSeamsOf(question.first, question.second, limits.budget(time, stop))] {
                list(found);
            });
        });
    }
}

void SeamsPanel::showMessage(const QString& text) {
    task_.cancel();
    asked_.reset();
    seams_.clear();
    list_->clear();
    summary_->setText(text);
}

void SeamsPanel::list(UsableSeams found) {
    seams_ = std::move(found.seams);
    const Level& level = asked_->first;
    const bool isSolved = asked_->second.verdict == Verdict::Solvable;
    for (const UsableSeam& seam : seams_) {
        auto* row = new QTreeWidgetItem(list_);
        setTextAndToolTip(*row, tr("%1 to %2").arg(spelled(level, seam.near), spelled(level, seam.far)));
        if (isSolved) {
            row->setText(1, seam.isInSolution ? tr("In the solution") : tr("Spare"));
        }
        auto* button = new QToolButton;
        button->setText(tr("Close"));
        describeControl(*button, tr("Close seam %1").arg(list_->topLevelItemCount()),
                        plainToolTip(tr("Make %1 not walkable.").arg(spelled(level, seam.spare))));
        // Later, as the edit takes the button away.
        connect(
            button, &QToolButton::clicked, this, [this, side = seam.spare] { closeSeam(side); },
            Qt::QueuedConnection);
        list_->setItemWidget(row, 2, button);

        auto* require = new QToolButton;
        require->setText(tr("Must Cross"));
        describeControl(*require, tr("Require seam %1").arg(list_->topLevelItemCount()),
                        tr("State the intent that every win must cross this."));
        connect(
            require, &QToolButton::clicked, this,
            [this, ends = CrossSeam{seam.near, seam.far}] { requireSeam(ends); }, Qt::QueuedConnection);
        list_->setItemWidget(row, 3, require);
    }
    const auto spare = std::ranges::count(seams_, false, &UsableSeam::isInSolution);
    const QString counts = tr("Seams that play can cross: %1.").arg(seams_.size()) + u' ' +
                           (!isSolved    ? tr("There is no solution to tell which are spare.")
                            : spare == 0 ? tr("None is spare.")
                                         : tr("The solution does without %1.").arg(spare));
    summary_->setText(found.isComplete ? counts : counts + u' ' + tr("There may be more."));
}

void SeamsPanel::showChoice() {
    if (seams_.empty() || list_->selectedItems().isEmpty()) {
        return;
    }
    const UsableSeam& seam =
        seams_.at(static_cast<std::size_t>(list_->indexOfTopLevelItem(list_->selectedItems().first())));
    OpenLevel& open = *workspace_.current();
    open.playback.load(tr("The way to a seam"), seam.play);
    open.playback.seek(static_cast<double>(open.playback.timeline().steps.size()));
    open.panelMarks.show(this, [seam, &open](Feedback& feedback) {
        for (const Seat& seat : {seam.near, seam.far}) {
            if (const std::optional<Spot> spot =
                    spotOf(open.document.level(), open.shownStage.arrangement(), seat)) {
                markSpot(feedback, *spot, seat == seam.spare ? colors::refused : colors::illusion);
            }
        }
    });
}

bool SeamsPanel::isUpToDate() const {
    return workspace_.document() != nullptr && asked_ && asked_->first == workspace_.document()->level();
}

void SeamsPanel::closeSeam(const Seat& side) {
    if (isUpToDate()) {
        workspace_.document()->apply(tr("Close a Seam"),
                                     [&](Draft& draft) { makeUnwalkable(draft.level, side); });
    }
}

void SeamsPanel::requireSeam(const CrossSeam& seam) {
    if (isUpToDate()) {
        workspace_.current()->chosenIntent.state(seam, false);
    }
}

void SeamsPanel::closeScenery() {
    OpenLevel& open = *workspace_.current();
    const Plan solution = open.solver.answer().value().solution;
    std::size_t count = 0;
    if (open.document.apply(tr("Keep the Walker Off the Scenery"),
                            [&](Draft& draft) { count = keepWalkerToRegionsOf(draft.level, solution); })) {
        emit workspace_.remarked(tr("Blocks marked as not walkable: %L1.").arg(count));
    }
}

} // namespace sightline
