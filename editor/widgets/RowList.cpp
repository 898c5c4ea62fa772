#include "widgets/RowList.h"

#include "widgets/Controls.h"
#include "widgets/Icons.h"

#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace sightline {

RowList::RowList(const QString& addText, const std::function<QWidget*()>& makeRow)
    : column_(new QVBoxLayout) {
    auto* page = new QWidget;
    page->setLayout(column_);
    column_->setContentsMargins(2, 2, 2, 2);
    column_->setSpacing(3);
    column_->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    start_ = area;
    area->setMinimumHeight(9 * fontMetrics().height());
    auto* add = new QPushButton(themedIcon(u"panel-add"_s), addText);
    add->setAccessibleName(addText);
    add->setAutoDefault(false);
    add_ = add;
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->addWidget(area, 1);
    all->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this, makeRow, area] {
        append(makeRow());
        rows_.last()->setFocus(Qt::TabFocusReason);
        QTimer::singleShot(0, rows_.last(), [area, row = rows_.last()] { area->ensureWidgetVisible(row); });
        emit changed();
    });
}

void RowList::append(QWidget* row) {
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins({});
    line->setSpacing(0);
    line->addWidget(row, 1);
    const auto raise = [this, row, holder] {
        if (const qsizetype index = rows_.indexOf(row); index > 0) {
            rows_.move(index, index - 1);
            column_->insertWidget(static_cast<int>(index) - 1, holder);
            chainTabs();
            emit changed();
        }
    };
    const auto remove = [this, row, holder] {
        rows_.removeOne(row);
        column_->removeWidget(holder);
        holder->hide();
        holder->deleteLater();
        emit changed();
    };
    addButtons(*line, {makeLocalAction(*holder, tr("Move Up"), u"panel-up"_s, raise),
                       makeLocalAction(*holder, tr("Remove"), u"panel-remove"_s, remove)});
    column_->insertWidget(static_cast<int>(rows_.size()), holder);
    holder->show();
    rows_ << row;
    chainTabs();
}

/// Qt would put a new row last in the window, after its buttons.
void RowList::chainTabs() {
    QWidget* last = start_;
    for (const QWidget* row : rows_) {
        for (QWidget* control : row->parentWidget()->findChildren<QWidget*>()) {
            if (control->window() == window() && control->focusProxy() == nullptr &&
                (control->focusPolicy() & Qt::TabFocus) != 0) {
                setTabOrder(last, control);
                last = control;
            }
        }
    }
    setTabOrder(last, add_);
}

} // namespace sightline
