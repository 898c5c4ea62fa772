#pragma once

#include "projects/OpenProject.h"

namespace sightline {

/// The project's name and its exports.
void editProjectSettings(OpenProject& project, QWidget& parent);

} // namespace sightline
