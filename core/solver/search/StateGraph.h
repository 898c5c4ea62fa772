#pragma once

#include "solver/search/Explorer.h"

#include <ranges>
#include <unordered_set>

namespace sightline::solver {

/// The states that play can reach, with every way from one to the next. Unlike the explorer it goes on past
/// the first win, and keeps the moments at which the walker sets off.
class StateGraph {
public:
    /// Counts the states as they are found, fewest moves first.
    enum class Id : std::uint32_t {};

    enum class Kind : std::uint8_t {
        Resting, ///< The player is to move.
        Passing, ///< The stage has its route.
        Won,
    };

    /// Only those movers are moved.
    StateGraph(const Puzzle& puzzle, Effort& effort, const State& first, std::vector<MoverIndex> movers);
    StateGraph(const StateGraph&) = delete;
    StateGraph& operator=(const StateGraph&) = delete;

    /// Follows the moves from one more state. False once there is none left, or no memory for it. Throws
    /// `OutOfBudget`, after which what was found still holds.
    bool grow();
    bool isComplete() const { return firstLinks_.size() > nodes_.size(); }

    auto ids() const {
        return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(nodes_.size())) |
               std::views::transform([](std::uint32_t number) { return Id{number}; });
    }
    Kind kindOf(Id id) const { return nodeOf(id).kind; }
    StageIndex stageOf(Id id) const { return nodeOf(id).stage; }
    Pose poseOf(Id id) const;
    std::vector<Move> movesTo(Id id) const;
    /// Whether some state was seen to let the mover move.
    bool hasMoved(MoverIndex mover) const { return moved_[mover]; }

    /// For each state, whether it is proven that no play wins from it.
    std::vector<bool> findDeadEnds() const;

private:
    struct Node {
        Id parent{};
        Step step; ///< If the parent is a resting state.
        std::uint16_t stage = 0;
        Kind kind = Kind::Resting;
    };

    /// Hashes and compares states by what they hold.
    struct ByContent {
        const StateGraph* graph;
        std::size_t operator()(Id id) const;
        bool operator()(Id a, Id b) const;
    };

    const Node& nodeOf(Id id) const { return nodes_[static_cast<std::size_t>(id)]; }
    std::span<const PlaceIndex> placesOf(Id id) const;
    std::pair<Id, bool> add(const State& state, Id parent, Step step);
    /// Adds the state, and those through which the walker goes on from it.
    Id arrive(const State& state, Id parent, Step step);
    Id walkOn(Id passing);
    std::size_t bytes() const;

    const Puzzle& puzzle_;
    Effort& effort_;
    std::vector<MoverIndex> movers_;
    Flood flood_;
    StepFinder steps_;
    std::vector<Node> nodes_;
    std::vector<PlaceIndex> places_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_set<Id, ByContent, ByContent> known_{0, {this}, {this}, &memory_};
    std::vector<Id> links_;
    /// Where each followed state's links begin, and where the last one's end.
    std::vector<std::size_t> firstLinks_{0};
    std::vector<bool> moved_;
};

} // namespace sightline::solver
