#pragma once

#include "level/Color.h"

#include <optional>
#include <string>
#include <string_view>

namespace sightline {

/// Reads "#rrggbb", "#rgb" or a CSS colour name, in any letter case and with any spaces.
std::optional<Color> parseColor(std::string_view text);

/// "#rrggbb", in lower case.
std::string hexOf(Color color);

} // namespace sightline
