#include "vox/DefaultPalette.h"

namespace sightline::vox {

Palette defaultPalette() {
    Palette palette{};
    auto next = palette.begin() + 1;
    for (std::uint32_t step = 0; step < 215; ++step) {
        *next++ = Color::fromRgb(0xffffff - (step / 36 << 16 | step / 6 % 6 << 8 | step % 6) * 0x33);
    }
    for (const std::uint32_t channels : {0x010000U, 0x000100U, 0x000001U, 0x010101U}) {
        for (const std::uint32_t level :
             {0xeeU, 0xddU, 0xbbU, 0xaaU, 0x88U, 0x77U, 0x55U, 0x44U, 0x22U, 0x11U}) {
            *next++ = Color::fromRgb(channels * level);
        }
    }
    return palette;
}

} // namespace sightline::vox
