#include "panels/project/ProjectPanel.h"

#include "actions/Actions.h"
#include "panels/project/LevelRow.h"
#include "panels/project/ProgressionWindow.h"
#include "widgets/Controls.h"
#include "widgets/PlainText.h"
#include "widgets/ValueWords.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

QString briefVerdictOf(const LevelSummary& level) {
    if (level.fitness == Fitness::Unreadable) {
        return ProjectPanel::tr("Cannot be read");
    }
    if (level.verdict != Verdict::Solvable) {
        return level.verdict == Verdict::Unsolvable ? ProjectPanel::tr("Unsolvable")
                                                    : ProjectPanel::tr("Undecided");
    }
    return (level.isShortest ? QString() : u"≤ "_s) + countedMoves(level.moves);
}

QString countsOf(qsizetype errors, qsizetype warnings) {
    QStringList counts;
    if (errors > 0) {
        counts << (errors == 1 ? ProjectPanel::tr("1 error") : ProjectPanel::tr("%1 errors").arg(errors));
    }
    if (warnings > 0) {
        counts << (warnings == 1 ? ProjectPanel::tr("1 warning")
                                 : ProjectPanel::tr("%1 warnings").arg(warnings));
    }
    return counts.join(u", "_s);
}

} // namespace

ProjectPanel::ProjectPanel(Workspace& workspace, ProjectCommands& commands, Actions& actions)
    : workspace_(workspace),
      commands_(commands),
      actions_(actions),
      list_(new QListWidget),
      footer_(makePlainLabel()) {
    actions.add({u"project.progression"_s,
                 tr("Pro&gression…"),
                 {},
                 u"panel-progression"_s,
                 [this] { showProgression(); },
                 [&commands] { return commands.project().isOpen(); }});
    describeControl(*list_, tr("Levels"), tr("Double-click a level to open it. Drag to reorder."));
    list_->setItemDelegate(new LevelRow(list_));
    list_->setUniformItemSizes(true);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->installEventFilter(this);
    const auto named = [&](const QString& ids) {
        QList<QAction*> found;
        std::ranges::transform(ids.split(u' '), std::back_inserter(found),
                               [&](const QString& id) { return actions[u"project."_s + id]; });
        return found;
    };
    list_->addActions(
        named(u"newLevel addFiles addCurrent duplicate rename earlier later remove takeBack"_s));
    deleteRowsWith(*list_, *actions[u"project.remove"_s]);
    footer_->setObjectName(u"projectFooter"_s);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    addButtons(*row, named(u"newLevel addFiles duplicate"_s));
    row->addStretch();
    addButtons(*row, named(u"progression play export"_s));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(list_, 1);
    column->addWidget(footer_);

    connect(&commands.survey(), &ProjectSurvey::changed, this, &ProjectPanel::refresh);
    connect(&workspace, &Workspace::spoilersChanged, this, &ProjectPanel::refresh);
    connect(&commands, &ProjectCommands::chosenChanged, this, [this] {
        const QSignalBlocker quiet(list_);
        list_->setCurrentRow(commands_.chosenRow());
    });
    connect(list_, &QListWidget::currentRowChanged, &commands, &ProjectCommands::choose);
    connect(
        list_, &QListWidget::itemActivated, this, [this] { commands_.openLevel(list_->currentRow()); },
        Qt::QueuedConnection);
    // Once the drag has ended. The rows then go by the project again, whether it took the move or not.
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex& /*parent*/, int from, int /*last*/, const QModelIndex& /*destination*/,
                   int before) {
                QTimer::singleShot(0, this, [=, this] {
                    commands_.moveLevel(from, before > from ? before - 1 : before);
                    refresh();
                });
            });
    refresh();
}

bool ProjectPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A level is chosen before the dock has its size.
    if (event->type() == QEvent::Resize) {
        QMetaObject::invokeMethod(
            list_, [this] { list_->scrollTo(list_->currentIndex()); }, Qt::QueuedConnection);
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const QKeyCombination keys = isKey ? static_cast<QKeyEvent*>(event)->keyCombination() : QKeyCombination();
    const QString id = keys == QKeyCombination(Qt::Key_F2) ? u"project.rename"_s
                       : keys == (Qt::CTRL | Qt::Key_Up)   ? u"project.earlier"_s
                       : keys == (Qt::CTRL | Qt::Key_Down) ? u"project.later"_s
                                                           : QString();
    if (id.isEmpty()) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        actions_[id]->trigger();
    }
    return true;
}

void ProjectPanel::refresh() {
    const std::vector<LevelSummary> levels = commands_.survey().summaries();
    const QStringList onProgression = warningsOnProgression(levels);
    const QSignalBlocker quiet(list_);
    while (list_->count() != std::ssize(levels)) {
        list_->count() < std::ssize(levels) ? list_->addItem(QString())
                                            : delete list_->item(list_->count() - 1);
    }
    for (int index = 0; const LevelSummary& level : levels) {
        display(*list_->item(index), index, level, onProgression.at(index));
        ++index;
    }
    if (list_->currentRow() != commands_.chosenRow()) {
        list_->setCurrentRow(commands_.chosenRow());
    }
    const auto failing = std::ranges::count_if(
        levels, [](const LevelSummary& level) { return level.fitness != Fitness::Sound; });
    const QString title = commands_.project().isOpen() ? commands_.project().file().title() : QString();
    footer_->setText(levels.empty() ? tr("%1 has no level yet. Add one with the buttons above.").arg(title)
                     : commands_.survey().isChecking() ? tr("%1: checking…").arg(title)
                     : failing > 0 ? tr("%1: %2 of %3 cannot ship")
                                         .arg(title, QString::number(failing), QString::number(levels.size()))
                                   : tr("%1: ready to ship").arg(title));
}

void ProjectPanel::display(QListWidgetItem& row, int index, const LevelSummary& level,
                           const QString& onProgression) {
    const Project& project = commands_.project().project();
    const ProjectSurvey::Finding& finding = commands_.survey().findingOf(project.levels.at(index));
    const bool isKnown = finding.summary && (finding.isFinal || level.fitness != Fitness::Undecided);
    QStringList warnings = level.warnings + warningsOnSharing(finding.definitions, project.library)
                           << onProgression;
    warnings.removeAll(QString());
    const bool isHidden = workspace_.hidesSpoilers() && level.fitness == Fitness::Sound;
    const LevelRow::Face face{.title = u"%1. %2"_s.arg(QString::number(index + 1), level.title.simplified()),
                              .verdict = !isKnown   ? tr("Checking…")
                                         : isHidden ? tr("Solvable")
                                                    : briefVerdictOf(level),
                              .problems = level.fitness == Fitness::Unreadable
                                              ? level.errors.value(0)
                                              : countsOf(level.errors.size(), warnings.size()),
                              .icon = !isKnown                              ? u"panel-solving"_s
                                      : level.fitness == Fitness::Undecided ? u"panel-undecided"_s
                                      : level.fitness != Fitness::Sound     ? u"panel-error"_s
                                      : warnings.isEmpty()                  ? u"panel-solvable"_s
                                                                            : u"panel-warning"_s,
                              .picture = finding.picture};
    LevelRow::display(row, face);
    constexpr qsizetype mostLines = 10;
    row.setToolTip(plainToolTip(
        (QStringList{project.levels.at(index)} + level.errors + (isHidden ? QStringList() : warnings))
            .mid(0, mostLines)
            .join(u'\n')));
}

void ProjectPanel::showProgression() {
    auto* shown = findChild<ProgressionWindow*>();
    shown = shown != nullptr ? shown : new ProgressionWindow(commands_, this);
    shown->show();
    shown->raise();
    shown->activateWindow();
}

} // namespace sightline
