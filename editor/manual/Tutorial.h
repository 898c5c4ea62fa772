#pragma once

#include <functional>

class QDockWidget;
class QMainWindow;

namespace sightline {

/// Docks the tutorial at the right, and leaves the keyboard with the editor. `onChange` is called once it has
/// come, and again when it has gone.
void showTutorial(QMainWindow& window, const std::function<void()>& onChange);

/// Null while the tutorial is closed. It belongs to no stored layout, and shows without a level too.
QDockWidget* tutorialOf(const QMainWindow& window);

/// To a width that reads well.
void widenTutorial(QMainWindow& window, QDockWidget& tutorial);

} // namespace sightline
