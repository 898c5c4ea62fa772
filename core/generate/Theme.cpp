#include "generate/Theme.h"

#include "edit/NewThings.h"

namespace sightline::generator {
namespace {

/// No palette comes near the yellow of sliders or the red of rotators.
struct Palette {
    const char* name;
    std::uint32_t sky;
    std::uint32_t path;
    std::uint32_t wall;
    std::uint32_t plinth;
    std::uint32_t roof;
    std::uint32_t water;
};

constexpr std::array palettes{
    Palette{"Jade", 0xdcecf5, 0xfbf6ee, 0xe9d8bd, 0x8e9fc7, 0x6fc2a5, 0xa9d6e5},
    Palette{"Lilac", 0xf3e6f0, 0xfff8f2, 0xcdb9e6, 0x8f7fc0, 0x6cc3c9, 0xb9cdf0},
    Palette{"Moonlit", 0x2b3156, 0xeef0ff, 0x9fa9dc, 0x6872b0, 0x7fe0d2, 0x3d4f8a},
    Palette{"Mint", 0xf6f0dc, 0xfffdf5, 0xa8dcc3, 0x5fa396, 0x7f9be0, 0xbfe3e6},
    Palette{"Azure", 0xfbe9dd, 0xffffff, 0xa9cdee, 0x6f8fc9, 0x4fb3b0, 0xbfe6e2},
    Palette{"Twilight", 0x46385e, 0xfdeff0, 0xd5a9cd, 0x9673ac, 0x8fd8e8, 0x5c5590},
};

constexpr std::array places{"Causeway", "Cloister", "Terraces", "Lagoon",  "Belvedere", "Arcade",
                            "Harbour",  "Pavilion", "Gallery",  "Viaduct", "Courts",    "Sanctuary"};

} // namespace

void applyTheme(Level& level, Dice& dice) {
    const Palette palette = dice.oneOf(palettes);
    level.name = std::string(palette.name) + ' ' + dice.oneOf(places);
    level.background = Color::fromRgb(palette.sky);
    level.materials = {{"path", Color::fromRgb(palette.path), {}},
                       {"wall", Color::fromRgb(palette.wall), {}},
                       {"plinth", Color::fromRgb(palette.plinth), {}},
                       {"roof", Color::fromRgb(palette.roof), {}},
                       {"water", Color::fromRgb(palette.water), {}},
                       sliderMaterial(),
                       rotatorMaterial()};
}

} // namespace sightline::generator
