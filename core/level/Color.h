#pragma once

#include <cstdint>

namespace sightline {

/// An sRGB colour.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    static constexpr Color fromRgb(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }

    constexpr std::uint32_t rgb() const {
        return std::uint32_t{red} << 16 | std::uint32_t{green} << 8 | std::uint32_t{blue};
    }

    friend constexpr bool operator==(const Color&, const Color&) = default;
};

} // namespace sightline
