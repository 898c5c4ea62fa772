#pragma once

#include "projects/ProjectCommands.h"

namespace sightline {

/// "project.export", "project.play" and "project.browser".
void addShippingActions(Actions& actions, Workspace& workspace, OpenProject& project, FileCommands& files,
                        QWidget& window);

} // namespace sightline
