#pragma once

#include <QAction>
#include <QBoxLayout>

#include <functional>

class QTreeWidget;

// The manners that all controls of the panels share.
namespace sightline {

/// Gives the control its accessible name and its tooltip.
void describeControl(QWidget& control, const QString& name, const QString& toolTip);

/// For a control that edits the level as it is used: until it has the focus, the wheel scrolls what lies
/// behind it, and the keys for undo, redo and export always go to the window. Enter gives the focus back to
/// the view.
void behaveAsField(QWidget& field);

/// A flat list whose rows have a text in column 0, and a short note in column 1.
QTreeWidget* makeAnnotatedList();

/// An action that belongs to one panel. `icon` is a name for `themedIcon`.
QAction* makeLocalAction(QWidget& owner, const QString& text, const QString& icon, std::function<void()> run);

/// While the list has the focus, the Delete key triggers the action, or opens its menu.
void deleteRowsWith(QWidget& list, QAction& action);

/// Brings the dock that holds the panel to the front.
void revealPanel(QWidget& panel);

/// Appends a small flat button for each action.
void addButtons(QBoxLayout& row, const QList<QAction*>& actions);

} // namespace sightline
