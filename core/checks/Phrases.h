#pragma once

#include "level/Level.h"

namespace sightline::checks {

inline std::string quoted(const Body& body) {
    return '"' + body.id + '"';
}

inline std::string spelled(Cell cell) {
    return '(' + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ", " + std::to_string(cell.z) + ')';
}

inline std::string stageName(StageIndex stage) {
    return "stage " + std::to_string(stage + 1);
}

inline std::string countedMoves(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " move" : " moves");
}

} // namespace sightline::checks
