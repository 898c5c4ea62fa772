#pragma once

#include "grid/Rotation.h"

#include <cstdint>

namespace sightline {

/// Of two turns a quarter apart, the one at which the right-handed arc between them starts.
constexpr Turn earlierOf(Turn a, Turn b) {
    return turnOf(quartersOf(a) + 1) == b ? a : b;
}

/// Whether `test(Offset)` holds for any cell that a cell's centre passes through in one right-handed quarter
/// turn about the axis, both ends included. Offsets are from the pivot cell.
template <typename Test>
bool anyCellOnArc(Offset start, Axis axis, Test&& test) {
    const Axis first = nextAxis(axis, 1);
    const Axis second = nextAxis(axis, 2);
    const auto sign = [](int value) { return value > 0 ? 1 : value < 0 ? -1 : 0; };
    const auto squared = [](std::int64_t a, std::int64_t b) { return a * a + b * b; };
    // Lengths are doubled so that cell corners are whole numbers, and the test is exact.
    const std::int64_t radiusSquared = 4 * squared(start[first], start[second]);

    Offset end = start;
    end[first] = -start[second];
    end[second] = start[first];
    for (Offset at = start; !test(at);) {
        if (at == end) {
            return false;
        }
        const int stepFirst = -sign(at[second]);
        const int stepSecond = sign(at[first]);
        // One of the two steps leads away from the pivot. The arc takes it if it passes outside the
        // corner that lies between them.
        const bool cornerInside =
            squared(2 * at[first] + stepFirst, 2 * at[second] + stepSecond) < radiusSquared;
        const bool firstLeadsOut = stepFirst * at[first] > 0;
        if (stepSecond == 0 || (stepFirst != 0 && cornerInside == firstLeadsOut)) {
            at[first] += stepFirst;
        } else {
            at[second] += stepSecond;
        }
    }
    return true;
}

} // namespace sightline
