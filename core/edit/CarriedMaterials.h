#pragma once

#include "level/Level.h"

namespace sightline {

/// What becomes of an excerpt's material where the level has another of that name.
enum class Namesakes : std::uint8_t {
    Reuse,     ///< Unless only one of the two is a ladder.
    KeepApart, ///< It is added under a numbered name, unless the two are alike.
};

/// Makes the excerpt's blocks and changes, which name materials of `from`, name the same ones in `to`.
void carryMaterials(Level& excerpt, const std::vector<Material>& from, std::vector<Material>& to,
                    Namesakes namesakes = Namesakes::Reuse);

/// The ids of the materials that the excerpt uses, and whose namesakes in the level are not like them.
std::vector<std::string> unlikeNamesakes(const Level& level, Level excerpt);

} // namespace sightline
