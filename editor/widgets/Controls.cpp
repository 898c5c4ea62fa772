#include "widgets/Controls.h"

#include "widgets/Icons.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline {
namespace {

class FieldFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        if (QWidget* centre = centreAfter(*static_cast<QWidget*>(field), *event)) {
            field->event(event);
            centre->setFocus();
            return true;
        }
        const bool isForOthers = event->type() == QEvent::Wheel ? !static_cast<QWidget*>(field)->hasFocus()
                                                                : claimsKeyOfWindow(*event);
        if (isForOthers) {
            event->ignore();
        }
        return isForOthers;
    }

private:
    /// Enter ends the typing in a panel's field, so that the next key chooses a tool.
    static QWidget* centreAfter(const QWidget& field, const QEvent& event) {
        const auto* window = qobject_cast<const QMainWindow*>(field.window());
        const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
        const bool isTyped = field.inherits("QLineEdit") || field.inherits("QAbstractSpinBox");
        return window != nullptr && isTyped && field.hasFocus() &&
                       (key == Qt::Key_Return || key == Qt::Key_Enter)
                   ? window->centralWidget()
                   : nullptr;
    }

    static bool claimsKeyOfWindow(const QEvent& event) {
        if (event.type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& key = static_cast<const QKeyEvent&>(event);
        // On X11 a text field takes Ctrl+E for End, and the name of the export would be typed into it.
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
               key.keyCombination() == (Qt::CTRL | Qt::Key_E);
    }
};

class DeleteKeyFilter : public QObject {
public:
    DeleteKeyFilter(QWidget& list, QAction& action) : QObject(&list), action_(action) {}

    bool eventFilter(QObject* list, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete) {
            return false;
        }
        if (const auto* widget = static_cast<QWidget*>(list);
            action_.isEnabled() && action_.menu() != nullptr) {
            action_.menu()->popup(widget->mapToGlobal(widget->rect().center()));
        } else if (action_.isEnabled()) {
            action_.trigger();
        }
        return true;
    }

private:
    QAction& action_;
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

void deleteRowsWith(QWidget& list, QAction& action) {
    list.installEventFilter(new DeleteKeyFilter(list, action));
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
