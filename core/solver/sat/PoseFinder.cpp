#include "solver/sat/PoseFinder.h"

namespace sightline::solver {
PoseFinder::PoseFinder(const Puzzle& puzzle, const Board& board, Effort& effort)
    : puzzle_(puzzle), board_(board), formula_(effort), clauses_(formula_, puzzle, board) {
    std::vector<Literal> inputs;
    for (std::size_t mover = 0; mover < puzzle.moverCount(); ++mover) {
        const auto& [once, twice] = adds_.emplace_back(std::array{formula_.variable(), formula_.variable()});
        inputs.insert(inputs.end(), {once, twice});
    }
    added_ = formula_.countOf(inputs, mostCounted);
}

Itinerary::Cost PoseFinder::aimAt(const Itinerary& itinerary, StageIndex stage) {
    if (aim_) {
        formula_.add({!*aim_});
    }
    const Literal aim = *(aim_ = formula_.variable());
    Itinerary::Cost without = 0;
    for (std::size_t mover = 0; mover < puzzle_.moverCount(); ++mover) {
        const std::vector<Itinerary::Cost> costs = itinerary.costsIn(stage, mover);
        const std::vector<Literal>& places = clauses_.placesOf(mover);
        const Itinerary::Cost least = std::ranges::min(costs);
        without += least;
        const auto [once, twice] = adds_[mover];
        Clause free{!aim, once};
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (costs[place] == Itinerary::impossible) {
                formula_.add({!aim, !places[place]});
            } else if (costs[place] == least) {
                free.push_back(places[place]);
            } else {
                formula_.add({!aim, !places[place], costs[place] == least + 1 ? once : twice});
            }
        }
        formula_.add(free);
        formula_.add({!aim, !twice, once});
    }
    assumptions_ = clauses_.routeOf(puzzle_.stages[stage]);
    assumptions_.push_back(aim);
    return without;
}

Formula::Outcome PoseFinder::find(std::optional<std::size_t> mostAdded, std::uint64_t units) {
    std::vector<Literal> assumptions = assumptions_;
    if (mostAdded && *mostAdded < added_.size()) {
        assumptions.push_back(!added_[*mostAdded]);
    }
    return formula_.solve(assumptions, units);
}

} // namespace sightline::solver
