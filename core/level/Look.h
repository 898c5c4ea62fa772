#pragma once

#include "level/Color.h"
#include "level/UnknownKeys.h"

#include <optional>

namespace sightline {

// Heights here are on the picture, as the edges of a `Framing` are. So they tell nothing of a thing's depth.

/// Swallows the feet of towers.
struct Mist {
    Color color;
    double top = 0;    ///< Where it begins.
    double bottom = 0; ///< Where nothing else shows. Less than `top`.
    UnknownKeys unknown;

    friend bool operator==(const Mist&, const Mist&) = default;
};

struct Water {
    Color color;
    double height = 0;
    double reflection = 0.35; ///< How strongly it shows what is above it, from 0 to 1.
    UnknownKeys unknown;

    friend bool operator==(const Water&, const Water&) = default;
};

/// A level's light and air. No rule reads it. A colour that is left out is the usual one.
struct Look {
    std::optional<Color> horizon; ///< The sky at the bottom of the view. At the top it is the background.
    // What the materials' colours are multiplied by, by the way that a face seems to look.
    std::optional<Color> top;
    std::optional<Color> left;
    std::optional<Color> right;
    std::optional<Mist> mist;
    std::optional<Water> water;
    std::string from; ///< The project whose colours it follows, with the background. Empty for none.
    UnknownKeys unknown;

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace sightline
