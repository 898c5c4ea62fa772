#pragma once

#include "level/Level.h"

#include <map>

namespace sightline::ponderguy {

/// What a PonderGuy level holds and no rule reads. It waits in `Level::foreign` for the way back.
struct Leftovers {
    std::vector<JsonText> planes;
    std::map<std::string, std::vector<JsonText>> planeEdits; ///< Entries of `appendObjects`, by event.
    std::map<std::string, std::string> scripts;              ///< By event.

    /// Throws `FormatError` if someone has spoilt them in the level's file.
    static Leftovers of(const Level& level);

    void keepIn(Level& level) const;
};

} // namespace sightline::ponderguy
