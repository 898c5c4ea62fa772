#include "suggest/StagePoses.h"

#include "level/Movers.h"
#include "rules/PlayState.h"
#include "solver/Solver.h"

#include <deque>

namespace sightline::suggest {
namespace {

class Sampler {
public:
    Sampler(const Level& level, StagePoses& poses, Trials& trials)
        : level_(level),
          poses_(poses),
          trials_(trials),
          rules_(level),
          movers_(moversOf(level)),
          picture_(level, openingArrangement(level)) {}

    /// False if more than `most` new states follow from the first.
    bool explore(const PlayState& first, std::size_t most) {
        promising_.clear();
        others_.clear();
        const std::size_t limit = seen_.size() + most;
        others_.push_back(first);
        arrive(first);
        while (!promising_.empty() || !others_.empty()) {
            std::deque<PlayState>& queue = promising_.empty() ? others_ : promising_;
            const PlayState from = std::move(queue.front());
            queue.pop_front();
            for (const BodyIndex mover : movers_) {
                PlayState next = from;
                rules_.forEachReachablePlace(from.arrangement, mover, [&](Place place) {
                    next.arrangement[mover].place = place;
                    arrive(next);
                    return seen_.size() < limit;
                });
                if (seen_.size() >= limit) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Where the walker has got to at the opening, if not beyond the stage.
    PlayState opening() {
        PlayState state{0, openingArrangement(level_)};
        picture_.show(state.arrangement);
        while (passes(state)) {
        }
        return state;
    }

private:
    bool isNew(const PlayState& state) {
        std::vector<Place> places(movers_.size());
        std::ranges::transform(movers_, places.begin(),
                               [&](BodyIndex mover) { return state.arrangement[mover].place; });
        return seen_.emplace(state.stage, std::move(places)).second;
    }

    /// Takes an earlier stage's route, if the picture has one.
    bool passes(PlayState& state) {
        if (state.stage == poses_.stage || !routeOfStage(picture_, state.stage)) {
            return false;
        }
        applyChanges(level_, state.stage++, state.arrangement);
        picture_.show(state.arrangement);
        return true;
    }

    void arrive(PlayState state) {
        trials_.checkBudget();
        if (!isNew(state)) {
            return;
        }
        picture_.show(state.arrangement);
        while (passes(state)) {
            if (!isNew(state)) {
                return;
            }
        }
        bool isPromising = false;
        if (state.stage == poses_.stage) {
            poses_.poses.push_back(state.arrangement);
            const bool walkerGains = spread(walkerCellAt(level_, state.stage).value(), poses_.fromWalker);
            isPromising = spread(level_.stages[state.stage].goal, poses_.toGoal) || walkerGains;
        }
        (isPromising ? promising_ : others_).push_back(std::move(state));
    }

    /// Whether any of the floor is new.
    bool spread(Cell from, std::map<Tile, Cell>& floor) const {
        const std::size_t known = floor.size();
        for (const Tile tile : reachableFloor(picture_, tileOf(from))) {
            if (!floor.contains(tile)) {
                floor.emplace(tile, picture_.at(tile, Half::Left).image());
            }
        }
        return floor.size() > known;
    }

    const Level& level_;
    StagePoses& poses_;
    Trials& trials_;
    MoveRules rules_;
    std::vector<BodyIndex> movers_;
    Picture picture_;
    std::set<std::pair<StageIndex, std::vector<Place>>> seen_;
    std::deque<PlayState> promising_;
    std::deque<PlayState> others_;
};

/// The state in which some play begins the stage.
std::optional<PlayState> entryOf(Level level, StageIndex stage, Trials& trials) {
    level.stages.resize(stage);
    const Answer answer = solve(level, trials.budget().part(0.3), {.enough = anyLength});
    if (answer.verdict == Verdict::Undecided) {
        trials.noteCoverage(SuggestionReport::Coverage::CutShort);
    }
    return answer.verdict == Verdict::Solvable ? replay(level, answer.solution) : std::nullopt;
}

/// Never onto the other end of the stage, which would leave nothing to do in it.
std::vector<Tweak> movesOnto(const std::map<Tile, Cell>& floor, std::optional<StageIndex> goal, Cell from,
                             Cell otherEnd) {
    std::vector<std::pair<int, Cell>> targets;
    for (const auto& [tile, cell] : floor) {
        if (tile != tileOf(from) && tile != tileOf(otherEnd)) {
            targets.emplace_back(stepsBetween(tile, tileOf(from)), cell);
        }
    }
    std::ranges::sort(targets);
    std::vector<Tweak> moves;
    moves.reserve(targets.size());
    for (const auto& [distance, cell] : targets) {
        moves.emplace_back(MoveMarker{goal, cell});
    }
    return moves;
}

} // namespace

StagePoses posesOf(const Level& level, StageIndex stage, std::size_t most, Trials& trials) {
    StagePoses poses{.stage = stage};
    Sampler sampler(level, poses, trials);
    if (!sampler.explore(sampler.opening(), most)) {
        trials.noteCoverage(SuggestionReport::Coverage::Likeliest);
        // The earlier stages may have taken all of it.
        if (const auto entry = stage > 0 ? entryOf(level, stage, trials) : std::nullopt) {
            sampler.explore(*entry, most);
        }
    }
    return poses;
}

std::vector<Tweak> goalMoves(const Level& level, const StagePoses& poses) {
    return movesOnto(poses.fromWalker, poses.stage, level.stages[poses.stage].goal,
                     walkerCellAt(level, poses.stage).value());
}

std::vector<Tweak> walkerMoves(const Level& level, const StagePoses& poses) {
    return movesOnto(poses.toGoal, poses.stage > 0 ? std::optional(poses.stage - 1) : std::nullopt,
                     walkerCellAt(level, poses.stage).value(), level.stages[poses.stage].goal);
}

} // namespace sightline::suggest
