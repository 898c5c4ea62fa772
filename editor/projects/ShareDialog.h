#pragma once

#include "projects/OpenProject.h"

namespace sightline {

/// Offers to make the level's versions of these the project's. It first shows what that would do to each
/// level that follows them, and to its verdict. The level must be one of the project's.
void offerToShare(OpenProject& project, Document& source, const std::vector<SharedItem>& items,
                  QWidget& parent);

} // namespace sightline
