#pragma once

class QWidget;

namespace sightline {

class Actions;
class FileCommands;

/// The "file.generate" action. Its dialog belongs to `parent`.
void addGenerateActions(Actions& actions, FileCommands& files, QWidget& parent);

} // namespace sightline
