#pragma once

#include "actions/KeyMap.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QMainWindow;
class QMenuBar;

namespace sightline {

class ActionList;
class Actions;

/// Rebinds the actions' keys. Each change holds at once.
class ShortcutDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutDialog(Actions& actions, QMainWindow& window);

private:
    QLayout* makeEditRow();
    QString currentId() const;
    /// The action, other than the current one, that the key runs. Null if there is none.
    const QAction* rivalFor(const QKeySequence& key) const;
    /// Why no action can have the key. Empty if one can.
    QString objectionTo(const QKeySequence& key) const;

    /// Gives the current action the keys, and names the actions that lose one.
    void rebind(const Keys& keys);
    void refresh();

    Actions& actions_;
    const QMenuBar& menus_;
    ActionList* list_;
    QKeySequenceEdit* key_;
    QPushButton* assign_;
    QPushButton* remove_;
    QPushButton* reset_;
    QLabel* warning_;
};

} // namespace sightline
