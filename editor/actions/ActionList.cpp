#include "actions/ActionList.h"

#include "actions/KeyMap.h"
#include "widgets/Controls.h"
#include "widgets/PlainText.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

constexpr int titleColumn = 0;
constexpr int menuColumn = 1;
constexpr int keysColumn = 2;

/// Zero unless the row holds every word. The more the search is like its title, the higher.
int scoreOf(const QTreeWidgetItem& row, const QString& search) {
    const QString title = row.text(titleColumn);
    const QString all = QStringList{title, row.text(menuColumn), row.text(keysColumn)}.join(u' ');
    const auto holds = [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); };
    if (!std::ranges::all_of(search.split(u' '), holds)) {
        return 0;
    }
    if (title.startsWith(search, Qt::CaseInsensitive)) {
        return title.size() == search.size() ? 4 : 3;
    }
    return title.contains(search, Qt::CaseInsensitive) ? 2 : 1;
}

} // namespace

ActionList::ActionList(const QMenuBar& menus, Purpose purpose, const Filter& filter)
    : purpose_(purpose), search_(new QLineEdit), rows_(new QTreeWidget) {
    describeControl(*search_, tr("Search"), tr("Type words from an action's name, its menu or its keys."));
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    setFocusProxy(search_);

    describeControl(*rows_, tr("Actions"), tr("Up and Down choose a row while you type."));
    rows_->setHeaderLabels({tr("Action"), tr("Menu"), tr("Keys")});
    rows_->setRootIsDecorated(false);
    rows_->setUniformRowHeights(true);
    rows_->setFocusPolicy(Qt::NoFocus);
    rows_->setIconSize({16, 16});
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows_->header()->setSectionResizeMode(titleColumn, QHeaderView::Stretch);
    for (const QAction* title : menus.actions()) {
        addMenu(*title->menu(), title->iconText(), filter);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addWidget(rows_);
    auto* nothing = makePlainLabel(tr("No action has all of those words."));
    layout->addWidget(nothing);
    nothing->hide();

    connect(search_, &QLineEdit::textChanged, this, &ActionList::search);
    connect(search_, &QLineEdit::textChanged, nothing, [this, nothing] {
        nothing->setVisible(*QTreeWidgetItemIterator(rows_, QTreeWidgetItemIterator::NotHidden) == nullptr);
    });
    connect(rows_, &QTreeWidget::currentItemChanged, this, &ActionList::currentChanged);
    connect(rows_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) {
        if (purpose_ == Purpose::Running && !row->isDisabled()) {
            emit chosen();
        }
    });
    search({});
}

void ActionList::addMenu(const QMenu& menu, const QString& path, const Filter& filter) {
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            addMenu(*action->menu(), path + u" › "_s + action->iconText(), filter);
        } else if (!action->isSeparator() && !actions_.contains(action) && (!filter || filter(*action))) {
            addRow(*action, path);
        }
    }
}

void ActionList::addRow(QAction& action, const QString& path) {
    actions_ << &action;
    auto* row = new QTreeWidgetItem(rows_, {action.iconText(), path});
    QPixmap blank(rows_->iconSize());
    blank.fill(Qt::transparent);
    row->setIcon(titleColumn, action.icon().isNull() ? blank : action.icon());
    row->setDisabled(purpose_ == Purpose::Running && !action.isEnabled());
    const auto showKeys = [row, &action] { row->setText(keysColumn, toText(action.shortcuts())); };
    connect(&action, &QAction::changed, this, showKeys);
    showKeys();
}

QAction* ActionList::current() const {
    return actions_.value(rows_->indexOfTopLevelItem(rows_->currentItem()));
}

void ActionList::search(const QString& text) {
    QTreeWidgetItem* best = nullptr;
    int bestScore = 0;
    for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = rows_->topLevelItem(index);
        const int score = scoreOf(*row, text.simplified());
        row->setHidden(score == 0);
        if (score > bestScore && !row->isDisabled()) {
            best = row;
            bestScore = score;
        }
    }
    rows_->setCurrentItem(best);
}

bool ActionList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(rows_, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (current() != nullptr) {
            emit chosen();
        }
        return true;
    default:
        return false;
    }
}

} // namespace sightline
