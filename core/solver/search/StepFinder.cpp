#include "solver/search/StepFinder.h"

namespace sightline::solver {

StepFinder::StepFinder(const Puzzle& puzzle) {
    for (const Puzzle::Stage& stage : puzzle.stages) {
        for (const Track& track : stage.board->tracks) {
            walked_.resize(std::max(walked_.size(), track.places.size()));
        }
    }
}

void StepFinder::walkTrack(const Track& track, MoverIndex mover, PlaceIndex from) {
    const auto toggleOwnCells = [&, &own = track.filled[from]] {
        for (const CellWord& word : own) {
            filled_[word.index] ^= word.bits & ~filledTwice_[word.index];
        }
    };
    toggleOwnCells();
    walked_[from] = ++walk_;
    for (std::size_t next = steps_.size();; from = steps_[next++].to) {
        for (const Track::Notch& notch : track.notches[from]) {
            if (walked_[notch.to] != walk_ && !meetsCells(filled_, notch.passed)) {
                walked_[notch.to] = walk_;
                steps_.push_back({mover, notch.to});
            }
        }
        if (next == steps_.size()) {
            break;
        }
    }
    toggleOwnCells();
}

std::span<const Step> StepFinder::find(const Board& board, const Pose& pose,
                                       std::span<const MoverIndex> movers,
                                       std::optional<MoverIndex> resting) {
    filled_.assign(board.cellWords, 0);
    filledTwice_.assign(board.cellWords, 0);
    for (std::size_t mover = 0; mover < pose.size(); ++mover) {
        for (const CellWord& word : board.tracks[mover].filled[pose[mover]]) {
            filledTwice_[word.index] |= filled_[word.index] & word.bits;
            filled_[word.index] |= word.bits;
        }
    }
    steps_.clear();
    for (const MoverIndex mover : movers) {
        if (mover != resting) {
            walkTrack(board.tracks[mover], mover, pose[mover]);
        }
    }
    return steps_;
}

} // namespace sightline::solver
