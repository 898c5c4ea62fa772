#pragma once

class QWidget;

namespace sightline {

/// Shows the tutorial in a narrow window over the editor's left edge, and leaves the keyboard with the
/// editor.
void showTutorialBeside(QWidget& window);

} // namespace sightline
