#pragma once

#include "edit/Excerpt.h"
#include "workspace/OpenLevel.h"

#include <QStringList>

namespace sightline {

/// The piece for blocks that are built on nothing: the selected fixed piece, else the first that is
/// in no prefab.
std::optional<Handle> findGround(const Document& document, const Level& level,
                                 const Arrangement& arrangement);
/// The same, or else a new one.
Handle groundOf(const Document& document, Level& level, Arrangement& arrangement);

/// Pastes into a draft of the open level, in the pose that is shown. Loose blocks join `home`, or else the
/// ground.
std::vector<LostChange> pasteInto(const OpenLevel& open, Draft& draft, const Level& excerpt, StageMatch match,
                                  const PasteOptions& options = {}, std::optional<Handle> home = {});

/// A sentence for each.
QStringList wordsFor(const std::vector<LostChange>& changes);

} // namespace sightline
