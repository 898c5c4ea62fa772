#pragma once

#include "generate/Machine.h"
#include "generate/Walkways.h"
#include "rules/Moves.h"

namespace sightline::generator {

/// A position in `Blueprint::machines`.
using MachineIndex = std::size_t;

/// A puzzle without its architecture, and the play that is meant to win it.
struct Blueprint {
    struct PlannedMove {
        StageIndex stage = 0;
        MachineIndex machine = 0;
        Place to;
    };

    std::vector<Island> islands;
    std::vector<Machine> machines;
    Cell start;
    std::vector<Cell> goals;
    std::vector<PlannedMove> plan;

    /// Where the plan leaves the walker.
    Cell head() const { return goals.empty() ? start : goals.back(); }
    /// Where the plan leaves the machine.
    Place placeOf(MachineIndex machine) const;
    /// Whether the last stage moves it.
    bool isInUse(MachineIndex machine) const;

    /// The walkways as the first piece, then the movers. Materials are those of `Paint`, and not listed.
    Level level() const;
    /// In that level.
    BodyIndex bodyOf(MachineIndex machine) const;
    std::vector<Move> moves() const;
    /// The opening pose, and the one after each move.
    std::vector<Arrangement> poses(const Level& level) const;
};

} // namespace sightline::generator
