#pragma once

#include "checks/Checks.h"

namespace sightline {

/// How a level stands, from the best to the gravest.
enum class Fitness : std::uint8_t { Sound, Undecided, Faulty, Unreadable };

/// All that the solver and the checks find in one go. Dismissed problems are left out.
struct Assessment {
    Answer answer;
    CheckReport checked;

    Fitness fitness() const;
};

/// The budget's memory is for the whole program, with the level in it.
Assessment assess(const Level& level, Budget budget, CheckOptions options = {});

} // namespace sightline
