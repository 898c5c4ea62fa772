#include "panels/outliner/OutlineView.h"

#include "panels/outliner/OutlineModel.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace sightline {

OutlineView::OutlineView(QAbstractItemModel& model) {
    constexpr int iconSide = 18;
    constexpr int switchWidth = iconSide + 6;
    setModel(&model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({iconSide, iconSide});
    setIndentation(12);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(switchWidth);
    header()->setDefaultSectionSize(switchWidth);
    header()->setSectionResizeMode(OutlineModel::NameColumn, QHeaderView::Stretch);
}

bool OutlineView::flipSwitchAt(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    const QVariant isOn = index.data(OutlineModel::switchRole);
    isOnSwitch_ = event.button() == Qt::LeftButton && isOn.isValid();
    return isOnSwitch_ && model()->setData(index, !isOn.toBool(), OutlineModel::switchRole);
}

void OutlineView::mousePressEvent(QMouseEvent* event) {
    if (!flipSwitchAt(*event)) {
        QTreeView::mousePressEvent(event);
    }
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!flipSwitchAt(*event)) {
        QTreeView::mouseDoubleClickEvent(event);
    }
}

void OutlineView::mouseMoveEvent(QMouseEvent* event) {
    if (!isOnSwitch_) {
        QTreeView::mouseMoveEvent(event);
    }
}

void OutlineView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(isOnSwitch_, false)) {
        QTreeView::mouseReleaseEvent(event);
    }
}

} // namespace sightline
