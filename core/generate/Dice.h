#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace sightline::generator {

/// Chance that is the same on every system. The standard fixes the engine's numbers but not what its
/// distributions make of them. Nor does it fix the order of a call's arguments, so throw once a statement.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    /// From `low` to `high`, both included.
    int between(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint32_t>(high - low + 1));
    }

    bool chance(int percent) { return between(0, 99) < percent; }

    /// The count must not be zero.
    std::size_t below(std::size_t count) { return engine_() % count; }

    /// There must be something to choose from.
    template <typename Choices>
    auto oneOf(const Choices& choices) {
        return choices[below(std::size(choices))];
    }

private:
    std::mt19937 engine_;
};

} // namespace sightline::generator
