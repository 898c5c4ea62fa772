#include "panels/stages/StagesPanel.h"

#include "levelview/ViewControls.h"
#include "rules/PlaysAlike.h"
#include "solving/SolverLimits.h"
#include "widgets/Controls.h"
#include "widgets/ValueWords.h"

#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

QString counted(std::size_t count, bool isExact) {
    const QString number = QLocale().toString(qulonglong{count});
    return isExact ? number : StagesPanel::tr("at least %1").arg(number);
}

QString deadEndsOf(const StageFigures& figures) {
    if (!figures.hasAllStates || figures.deadEnds == 0) {
        return figures.hasAllStates || figures.deadEnds > 0 ? counted(figures.deadEnds, figures.hasAllStates)
                                                            : StagesPanel::tr("none found");
    }
    // Neither a few dead ends nor a few ways out may be rounded away.
    const std::size_t percent =
        figures.deadEnds == figures.states
            ? 100
            : std::clamp<std::size_t>((200 * figures.deadEnds / figures.states + 1) / 2, 1, 99);
    return StagesPanel::tr("%1 (%2%)").arg(counted(figures.deadEnds, true)).arg(percent);
}

QString movesIn(StageIndex stage, const Plan& play) {
    return QString::number(play.moveCountIn(stage));
}

} // namespace

StagesPanel::StagesPanel(Workspace& workspace) : workspace_(workspace) {
    describeControl(*this, tr("Stage figures"), tr("Open a stage, and choose a route to see it."));
    setHeaderLabels({tr("Stage"), tr("Moves"), tr("Routes"), tr("States"), tr("Dead ends")});
    const QStringList tips{
        tr("Open a stage to list its routes."), tr("Those that the play makes in this stage."),
        tr("The different routes that win the stage. Poses that give the same route count once."),
        tr("The poses that play can reach in this stage before it is won."),
        tr("The states from which the level can no longer be won.")};
    for (int column = 0; column < tips.size(); ++column) {
        headerItem()->setToolTip(column, tips[column]);
    }
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(fontMetrics().height());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setMinimumHeight(3 * fontMetrics().height());
    connect(this, &QTreeWidget::itemSelectionChanged, this, &StagesPanel::showChoice);
    connect(this, &QTreeWidget::itemClicked, this, &StagesPanel::showChoice);
    for (const auto signal :
         {&Workspace::currentChanged, &Workspace::answerChanged, &Workspace::spoilersChanged}) {
        connect(&workspace, signal, this, &StagesPanel::follow);
    }
}

void StagesPanel::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    follow();
}

void StagesPanel::follow() {
    const OpenLevel* open = workspace_.current();
    if (!isVisible()) {
        task_.cancel();
        asked_.reset();
    } else if (open == nullptr || !isPlayable(open->document.level())) {
        showMessage(tr("The figures need a start and a goal."));
    } else if (workspace_.hidesSpoilers()) {
        showMessage(tr("Spoilers are hidden."));
    } else if (open->solver.activity() != LiveSolver::Activity::Done) {
        showMessage(tr("Waiting for the solver…"));
    } else if (!asked_ || asked_->answer != open->solver.answer() ||
               asked_->time != open->solver.timeAllowed() ||
               !playsAlike(asked_->level, open->document.level()) ||
               !std::ranges::equal(asked_->level.stages, open->document.level().stages, {}, &Stage::name,
                                   &Stage::name)) {
        showMessage(tr("Counting…"));
        measure();
    }
}

void StagesPanel::measure() {
    const OpenLevel& open = *workspace_.current();
    asked_ =
        Question{open.document.level(), open.solver.answer().value_or(Answer{}), open.solver.timeAllowed()};
    task_.start([this, asked = *asked_, limits = SolverLimits::load()](const std::stop_token& stop,
                                                                       const BackgroundTask::Post& post) {
        post([this, figures = measureStages(asked.level, asked.answer, limits.budget(asked.time, stop))] {
            list(figures);
        });
    });
}

void StagesPanel::showMessage(const QString& text) {
    task_.cancel();
    asked_.reset();
    figures_.clear();
    clear();
    auto* row = new QTreeWidgetItem(this, {text});
    row->setFlags(Qt::NoItemFlags);
    row->setFirstColumnSpanned(true);
}

void StagesPanel::list(std::vector<StageFigures> figures) {
    clear();
    figures_ = std::move(figures);
    const Answer& answer = asked_->answer;
    for (StageIndex stage = 0; stage < figures_.size(); ++stage) {
        const StageFigures& own = figures_[stage];
        const bool isSolvable = answer.verdict == Verdict::Solvable;
        auto* row = new QTreeWidgetItem(this, {tr("Stage %1").arg(labelOf(asked_->level, stage)),
                                               isSolvable ? movesIn(stage, answer.solution) : u"–"_s,
                                               counted(own.ways.size(), own.hasAllWays),
                                               counted(own.states, own.hasAllStates), deadEndsOf(own)});
        for (int number = 1; const WayThrough& way : own.ways) {
            const QString name =
                isSolvable && number == 1 ? tr("Route 1, the solution’s") : tr("Route %1").arg(number);
            row->addChild(new QTreeWidgetItem(
                {name, movesIn(stage, way.play),
                 way.stepCount() == 1 ? tr("1 step") : tr("%1 steps").arg(way.stepCount())}));
            ++number;
        }
    }
}

void StagesPanel::showChoice() {
    if (figures_.empty() || selectedItems().isEmpty()) {
        return;
    }
    QTreeWidgetItem* row = selectedItems().first();
    QTreeWidgetItem* parent = row->parent();
    const auto stage = static_cast<StageIndex>(indexOfTopLevelItem(parent != nullptr ? parent : row));
    OpenLevel& open = *workspace_.current();
    if (parent == nullptr) {
        showStage(open, stage);
        return;
    }
    const int index = parent->indexOfChild(row);
    open.playback.load(tr("Route %1 of stage %2").arg(index + 1).arg(stage + 1),
                       figures_[stage].ways[static_cast<std::size_t>(index)].play);
    const Timeline& timeline = open.playback.timeline();
    open.playback.seek(static_cast<double>(timeline.walkOf(stage).value_or(timeline.steps.size())));
}

} // namespace sightline
