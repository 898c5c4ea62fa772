#include "panels/properties/ChangeList.h"

#include "widgets/Controls.h"
#include "widgets/PlainText.h"
#include "widgets/ValueWords.h"

#include <QListWidget>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

QString describe(const Level& level, const Change& change) {
    QStringList effects;
    if (change.present) {
        effects << (*change.present ? ChangeList::tr("appears") : ChangeList::tr("disappears"));
    }
    if (change.at) {
        effects << ChangeList::tr("moves to %1").arg(spelled(*change.at));
    }
    if (change.turn) {
        effects << ChangeList::tr("turns to %1").arg(spelled(*change.turn));
    }
    if (change.slide) {
        effects << ChangeList::tr("gets a new slide");
    }
    if (change.draggable) {
        effects << (*change.draggable ? ChangeList::tr("unlocks") : ChangeList::tr("locks"));
    }
    if (change.material) {
        effects << ChangeList::tr("is painted %1")
                       .arg(QString::fromStdString(level.materials[*change.material].id));
    }
    return ChangeList::tr("%1 %2").arg(idOf(level.body(change.subject)),
                                       effects.isEmpty() ? ChangeList::tr("stays as it is")
                                                         : effects.join(u", "));
}

} // namespace

ChangeList::ChangeList(QAction* record)
    : list_(new QListWidget),
      add_(makeLocalAction(*this, tr("Add Change"), u"panel-add"_s, [this] { emit addRequested(); })),
      remove_(
          makeLocalAction(*this, tr("Remove Change"), u"panel-remove"_s, [this] { emit removeRequested(); })),
      earlier_(makeLocalAction(*this, tr("Move Change Up"), u"panel-up"_s,
                               [this] { emit moveRequested(*chosen() - 1); })),
      later_(makeLocalAction(*this, tr("Move Change Down"), u"panel-down"_s,
                             [this] { emit moveRequested(*chosen() + 1); })) {
    describeControl(*list_, tr("Changes"), tr("What happens, in this order, when it is set off."));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    deleteRowsWith(*list_, *remove_);
    list_->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto* buttons = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(list_);
    column->addLayout(buttons);
    if (record != nullptr) {
        auto* button = new QToolButton;
        record->setIconText(tr("Record"));
        button->setDefaultAction(record);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        describeControl(*button, record->text(), tr("Make the changes by showing them in the view."));
        buttons->addWidget(button);
    }
    addButtons(*buttons, {add_, remove_, earlier_, later_});
    buttons->addStretch();

    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        enableButtons();
        emit choiceChanged();
    });
}

void ChangeList::display(const Level& level, const std::vector<Change>& changes) {
    const QSignalBlocker silence(this);
    const int count = static_cast<int>(changes.size());
    const int chosenRow = std::max(list_->currentRow(), 0);
    while (list_->count() > count) {
        delete list_->takeItem(list_->count() - 1);
    }
    for (int row = 0; const Change& change : changes) {
        auto* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        setTextAndToolTip(*item, describe(level, change));
        ++row;
    }
    list_->setCurrentRow(std::min(chosenRow, count - 1));
    add_->setEnabled(level.bodyCount() > 0);
    enableButtons();
}

std::optional<std::size_t> ChangeList::chosen() const {
    const int row = list_->currentRow();
    return row < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(row));
}

void ChangeList::choose(std::size_t change) {
    list_->setCurrentRow(static_cast<int>(change));
}

void ChangeList::enableButtons() {
    const int row = list_->currentRow();
    remove_->setEnabled(row >= 0);
    earlier_->setEnabled(row > 0);
    later_->setEnabled(row >= 0 && row + 1 < list_->count());
}

} // namespace sightline
