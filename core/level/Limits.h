#pragma once

#include <cstddef>

/// What a level may hold.
namespace sightline::limits {

inline constexpr int coordinate = 32'000;
inline constexpr int mirrorSide = 2 * coordinate + 1;
inline constexpr int framingEdge = 1'000'000;
inline constexpr int propSize = 3;
inline constexpr std::size_t cells = 2'000'000;
inline constexpr std::size_t pieces = 4'096;
inline constexpr std::size_t mirrors = 8;
inline constexpr std::size_t stages = 256;
inline constexpr std::size_t fixtures = 16'384;
inline constexpr std::size_t plates = 1'024;
inline constexpr std::size_t intents = 64;
inline constexpr std::size_t deedsPerIntent = 16;
inline constexpr std::size_t materials = 65'536;
inline constexpr std::size_t types = 256;
inline constexpr std::size_t fieldsPerType = 64;
inline constexpr std::size_t prefabs = 256;

} // namespace sightline::limits
