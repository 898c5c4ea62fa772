#include "panels/intent/IntentPanel.h"

#include "actions/Actions.h"
#include "panels/intent/DeedMenu.h"
#include "panels/intent/IntentFindings.h"
#include "panels/problems/ProblemFocus.h"
#include "tools/IntentMarks.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/IntentPhrases.h"
#include "widgets/PlainText.h"

#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

/// The rows that stay keep their place, and the list its scrolling.
void setChildCount(QTreeWidgetItem& parent, std::size_t count) {
    while (std::cmp_greater(parent.childCount(), count)) {
        delete parent.child(parent.childCount() - 1);
    }
    while (std::cmp_less(parent.childCount(), count)) {
        parent.addChild(new QTreeWidgetItem);
    }
}

void addWordedButton(QBoxLayout& row, QAction* action) {
    addButtons(row, {action});
    auto* button = qobject_cast<QToolButton*>(row.itemAt(row.count() - 1)->widget());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

IntentPanel::IntentPanel(Workspace& workspace, Actions& actions)
    : workspace_(workspace),
      actions_(actions),
      list_(makeAnnotatedList()),
      summary_(makePlainLabel()),
      add_(makeStatingAction(tr("Add Intent"), u"panel-add"_s, false)),
      append_(makeStatingAction(tr("Then"), u"panel-step-on"_s, true)),
      remove_(
          makeLocalAction(*this, tr("Remove Intent or Step"), u"panel-remove"_s, [this] { removeChoice(); })),
      earlier_(makeLocalAction(*this, tr("Move Intent or Step Up"), u"panel-up"_s,
                               [this] { moveChoice(Way::Earlier); })),
      later_(makeLocalAction(*this, tr("Move Intent or Step Down"), u"panel-down"_s,
                             [this] { moveChoice(Way::Later); })),
      actOut_(makeLocalAction(*this, tr("Act It Out"), u"panel-play"_s, [this] { actOutChoice(); })) {
    describeControl(*list_, tr("Intents"),
                    tr("What every win must do. Choose one to see it marked in the viewport."));
    list_->setMinimumHeight(2 * fontMetrics().height());
    list_->setRootIsDecorated(true);
    list_->setExpandsOnDoubleClick(false);
    deleteRowsWith(*list_, *remove_);
    append_->setToolTip(tr("Adds a step that every win must do after the last one of the chosen intent."));
    actOut_->setToolTip(tr("Shows a win that avoids the chosen intent."));
    summary_->setObjectName("intentSummary");
    summary_->setToolTip(
        tr("The difficulty is what a player who knows only the rules would have to be told to make "
           "the solution’s moves.\nThe estimate has not been tried against players."));

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(summary_, 1);
    addWordedButton(*row, actOut_);
    addWordedButton(*row, append_);
    addButtons(*row, {add_, remove_, earlier_, later_});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(list_, 1);
    column->addLayout(row);
    setMinimumWidth(1); // Or its buttons would make the docks at the sides open narrower.

    connect(list_, &QTreeWidget::itemSelectionChanged, this, &IntentPanel::takeChoice);
    connect(list_, &QTreeWidget::itemActivated, actOut_, &QAction::trigger);
    for (const auto signal : {&Workspace::currentChanged, &Workspace::chosenIntentChanged}) {
        connect(&workspace, signal, this, [this] {
            step_.reset();
            refresh();
        });
    }
    connect(&workspace, &Workspace::checksChanged, this, &IntentPanel::refresh);
    connect(&workspace, &Workspace::spoilersChanged, this, &IntentPanel::refresh);
    connect(&workspace, &Workspace::levelChanged, this, &IntentPanel::refresh);
    // Before the first click, since the view shifts as the dock opens.
    if (const QAction* tool = actions.find(u"tool.intent"_s)) {
        connect(tool, &QAction::triggered, this, [this] { revealPanel(*this); });
    }
    connect(&workspace, &Workspace::intentStated, this, [this] {
        revealPanel(*this);
        if (QTreeWidgetItem* stated = list_->selectedItems().value(0)) {
            stated->setExpanded(true);
        }
    });
    refresh();
}

bool IntentPanel::event(QEvent* event) {
    // Behind another tab a panel is not hidden, and only its dock can tell.
    if (auto* dock =
            event->type() == QEvent::ParentChange ? qobject_cast<QDockWidget*>(parentWidget()) : nullptr) {
        connect(dock, &QDockWidget::visibilityChanged, this, [this](bool isOnShow) {
            isOnShow_ = isOnShow;
            mark();
        });
    }
    return QWidget::event(event);
}

QAction* IntentPanel::makeStatingAction(const QString& text, const QString& icon, bool appends) {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, appends] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        if (QAction* tool = actions_.find(u"tool.intent"_s)) {
            menu->addAction(tool->icon(),
                            appends ? tr("Shift+Click in the &Viewport") : tr("Click in the &Viewport"), tool,
                            &QAction::trigger);
        }
        addDeedsTo(*menu, workspace_.document()->level(), [this, appends](const Deed& deed) {
            workspace_.current()->chosenIntent.state(deed, appends);
        });
    });
    QAction* action = makeLocalAction(*this, text, icon, [] {});
    action->setMenu(menu);
    return action;
}

OpenLevel* IntentPanel::listed() const {
    return workspace_.hidesSpoilers() ? nullptr : workspace_.current();
}

std::optional<IntentIndex> IntentPanel::chosenIntent() const {
    return listed() != nullptr ? listed()->chosenIntent.index() : std::nullopt;
}

void IntentPanel::refresh() {
    const OpenLevel* open = listed();
    paintingHold_.setWaiting(open != nullptr && open->checks.progress() == LiveChecks::Progress::Checking);
    const QSignalBlocker unchosen(list_);
    const std::size_t count = open != nullptr ? open->document.level().intents.size() : 0;
    setChildCount(*list_->invisibleRootItem(), count);
    for (IntentIndex index = 0; index < count; ++index) {
        fillRow(*list_->topLevelItem(static_cast<int>(index)), index);
    }
    summary_->setText(open != nullptr              ? summaryOfWins(open->checks.report())
                      : workspace_.hidesSpoilers() ? tr("Spoilers are hidden.")
                                                   : QString());
    showChoice();
}

void IntentPanel::fillRow(QTreeWidgetItem& row, IntentIndex index) {
    const Level& level = listed()->document.level();
    const std::vector<Intent::Step>& steps = level.intents[index].steps;
    const IntentStatus status = statusOfIntent(*listed(), index);
    setTextAndToolTip(row, sentenceOf(level, level.intents[index]));
    row.setIcon(0, themedIcon(status.icon));
    row.setText(1, status.words);
    row.setToolTip(1, status.explanation);
    setChildCount(row, steps.size() > 1 ? steps.size() : 0);
    for (int step = 0; step < row.childCount(); ++step) {
        const Deed& deed = steps[static_cast<std::size_t>(step)].deed;
        setTextAndToolTip(*row.child(step),
                          tr("%1. %2").arg(QString::number(step + 1), phraseOf(level, deed)));
    }
}

void IntentPanel::showChoice() {
    const std::optional<IntentIndex> intent = chosenIntent();
    QTreeWidgetItem* row = intent ? list_->topLevelItem(static_cast<int>(*intent)) : nullptr;
    if (row == nullptr || (step_ && std::cmp_greater_equal(*step_, row->childCount()))) {
        step_.reset();
    }
    row = step_ ? row->child(static_cast<int>(*step_)) : row;
    if (row == nullptr) {
        list_->clearSelection();
    } else if (!row->isSelected()) {
        list_->setCurrentItem(row);
    }
    add_->setEnabled(listed() != nullptr);
    append_->setEnabled(intent.has_value());
    remove_->setEnabled(intent.has_value());
    earlier_->setEnabled(placeToward(Way::Earlier).has_value());
    later_->setEnabled(placeToward(Way::Later).has_value());
    actOut_->setEnabled(intent && problemOfIntent(*listed(), *intent) != nullptr);
    mark();
}

void IntentPanel::takeChoice() {
    QTreeWidgetItem* row = list_->selectedItems().value(0);
    QTreeWidgetItem* parent = row != nullptr ? row->parent() : nullptr;
    const std::optional<std::size_t> step =
        parent != nullptr ? std::optional<std::size_t>(parent->indexOfChild(row)) : std::nullopt;
    listed()->chosenIntent.choose(row != nullptr ? std::optional<IntentIndex>(list_->indexOfTopLevelItem(
                                                       parent != nullptr ? parent : row))
                                                 : std::nullopt);
    step_ = step;
    refresh();
}

void IntentPanel::mark() {
    OpenLevel* open = workspace_.current();
    if (const std::optional<IntentIndex> intent = chosenIntent(); intent && isOnShow_) {
        open->panelMarks.show(this, [open, index = *intent](Feedback& feedback) {
            const Level& level = open->document.level();
            markIntent(level, open->shownStage.arrangement(), level.intents[index], feedback);
        });
    } else if (open != nullptr) {
        open->panelMarks.clear(this);
    }
}

std::optional<std::size_t> IntentPanel::placeToward(Way way) const {
    const std::optional<IntentIndex> intent = chosenIntent();
    if (!intent) {
        return std::nullopt;
    }
    const std::vector<Intent>& intents = listed()->document.level().intents;
    const std::size_t place = step_.value_or(*intent);
    if (way == Way::Earlier) {
        return place > 0 ? std::optional(place - 1) : std::nullopt;
    }
    return place + 1 < (step_ ? intents[*intent].steps.size() : intents.size()) ? std::optional(place + 1)
                                                                                : std::nullopt;
}

void IntentPanel::moveChoice(Way way) {
    const IntentIndex intent = chosenIntent().value();
    const std::optional<std::size_t> step = step_;
    const std::size_t place = placeToward(way).value();
    workspace_.document()->apply(
        step ? tr("Reorder an Intent’s Steps") : tr("Reorder Intents"), [&](Draft& draft) {
            std::vector<Intent>& intents = draft.level.intents;
            step ? std::swap(intents[intent].steps[*step], intents[intent].steps[place])
                 : std::swap(intents[intent], intents[place]);
        });
    listed()->chosenIntent.choose(step ? intent : place);
    step_ = step ? std::optional(place) : std::nullopt;
    refresh();
}

void IntentPanel::removeChoice() {
    workspace_.document()->apply(step_ ? tr("Remove a Step of an Intent") : tr("Remove Intent"),
                                 [intent = chosenIntent().value(), step = step_](Draft& draft) {
                                     step ? removeStep(draft.level, intent, *step)
                                          : removeIntent(draft.level, intent);
                                 });
}

void IntentPanel::actOutChoice() {
    actOut(Problem(*problemOfIntent(*listed(), chosenIntent().value())), workspace_, list_);
}

} // namespace sightline
