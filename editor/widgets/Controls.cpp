#include "widgets/Controls.h"

#include "widgets/Icons.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline {
namespace {

class FieldFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        const bool isForOthers = event->type() == QEvent::Wheel ? !static_cast<QWidget*>(field)->hasFocus()
                                                                : claimsUndoOrRedo(*event);
        if (isForOthers) {
            event->ignore();
        }
        return isForOthers;
    }

private:
    static bool claimsUndoOrRedo(const QEvent& event) {
        if (event.type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& key = static_cast<const QKeyEvent&>(event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
};

} // namespace

void describeControl(QWidget& control, const QString& name, const QString& toolTip) {
    control.setAccessibleName(name);
    control.setToolTip(toolTip);
}

void behaveAsField(QWidget& field) {
    field.setFocusPolicy(Qt::StrongFocus);
    field.installEventFilter(new FieldFilter(&field));
}

QTreeWidget* makeAnnotatedList() {
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

QAction* makeLocalAction(QWidget& owner, const QString& text, const QString& icon,
                         std::function<void()> run) {
    auto* action = new QAction(themedIcon(icon), text, &owner);
    QObject::connect(action, &QAction::triggered, &owner, std::move(run));
    return action;
}

void revealPanel(QWidget& panel) {
    if (auto* dock = qobject_cast<QDockWidget*>(panel.parentWidget())) {
        dock->show();
        dock->raise();
    }
}

void addButtons(QBoxLayout& row, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setPopupMode(action->menu() != nullptr ? QToolButton::InstantPopup
                                                       : QToolButton::DelayedPopup);
        button->setAccessibleName(action->iconText());
        row.addWidget(button);
    }
}

} // namespace sightline
