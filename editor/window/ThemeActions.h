#pragma once

namespace sightline {

class Actions;

/// The "theme.*" actions.
void addThemeActions(Actions& actions);

} // namespace sightline
