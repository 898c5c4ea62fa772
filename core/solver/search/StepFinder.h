#pragma once

#include "solver/model/Puzzle.h"

namespace sightline::solver {

/// One drag, in a puzzle's numbers.
struct Step {
    MoverIndex mover = 0;
    PlaceIndex to = 0;
};

/// Lists the drags that a pose allows.
class StepFinder {
public:
    explicit StepFinder(const Puzzle& puzzle);

    /// Those of the movers, apart from `resting`. They are valid until the next call.
    std::span<const Step> find(const Board& board, const Pose& pose, std::span<const MoverIndex> movers,
                               std::optional<MoverIndex> resting = std::nullopt);

private:
    void walkTrack(const Track& track, MoverIndex mover, PlaceIndex from);

    std::vector<Step> steps_;
    Bitboard filled_;
    Bitboard filledTwice_;
    std::vector<std::uint64_t> walked_; ///< For each place, the number of the last walk to reach it.
    std::uint64_t walk_ = 0;
};

} // namespace sightline::solver
