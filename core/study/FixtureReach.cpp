#include "study/FixtureReach.h"

#include "rules/PlayRules.h"
#include "study/RegionSurvey.h"
#include "study/StateSurvey.h"

namespace sightline {

namespace {

class FixtureSeeker {
public:
    FixtureSeeker(const Level& level, std::vector<FixtureOnPiece> sought, const Budget& budget)
        : level_(level), sought_(std::move(sought)), budget_(budget) {}

    std::vector<FixtureOnPiece> seek(const Plan& hint) && {
        lookAlong(hint);
        if (!sought_.empty()) {
            level_.walksFreely() ? lookThroughRegions() : lookThroughRoutes();
        }
        return std::move(sought_);
    }

private:
    void lookAlong(const Plan& play) {
        const PlayRules player(level_, &effort_);
        PlayState state = openingOf(level_);
        // Play may go on from these at once, so the walker need not be free to leave.
        const auto notice = [&](const PlayEvent& /*event*/, const PlayState& after) { lookUnderfoot(after); };
        notice(StageEnded{}, state);
        player.apply(state, Wait{}, notice);
        for (const PlanStep& step : play.steps) {
            lookAround(state);
            player.apply(state, actionOf(step), notice);
        }
    }

    void lookThroughRegions() {
        RegionSurvey survey(level_, budget_, {.movesAll = true});
        const bool isComplete = survey.explore(0.4);
        for (const solver::RegionSpace& space : survey.spaces()) {
            for (const solver::StateSpace::Id id : space.ids()) {
                if (!sought_.empty()) {
                    lookAround(space.stateOf(id));
                }
            }
        }
        if (!sought_.empty() && !isComplete) {
            throw OutOfBudget();
        }
    }

    void lookThroughRoutes() {
        StateSurvey survey(level_, budget_);
        const solver::StateGraph& graph = survey.explore(StateSurvey::Movers::All, 0.5);
        for (const solver::StateSpace::Id id : graph.ids()) {
            if (!sought_.empty() && graph.kindOf(id) == solver::StateGraph::Kind::Passing) {
                lookAround(graph.stateOf(id));
            }
        }
        if (!sought_.empty() && !graph.isComplete()) {
            throw OutOfBudget();
        }
    }

    /// None while its piece is absent.
    std::optional<Spot> spotOf(const FixtureOnPiece& found, const PlayState& state) const {
        return state.arrangement[found.piece].present ? std::optional(found.fixture->place.movedBy(
                                                            frameOf(level_, state.arrangement, found.piece)))
                                                      : std::nullopt;
    }

    bool showsAt(const FixtureOnPiece& found, const PlayState& state, Tile tile) const {
        const Sight sight = rules_.pictureOf(state).at(tile, Half::Left);
        return sight.isTop() && sight.body == found.piece && spotOf(found, state) == Spot{sight.cell};
    }

    void lookUnderfoot(const PlayState& state) {
        std::erase_if(sought_, [&](const FixtureOnPiece& found) {
            return level_.walksFreely() ? spotOf(found, state) == state.spot()
                                        : showsAt(found, state, tileOf(state.walker.value()));
        });
    }

    /// At all that the walker can get to before play reacts.
    void lookAround(const PlayState& state) {
        effort_.spend(2'000);
        lookUnderfoot(state);
        if (!state.hasWon(level_)) {
            std::erase_if(sought_, [&](const FixtureOnPiece& found) {
                return level_.walksFreely() ? canWalkTo(found, state) : isOnARoute(found, state);
            });
        }
    }

    bool canWalkTo(const FixtureOnPiece& found, const PlayState& state) const {
        const std::optional<Spot> target = spotOf(found, state);
        const SpotGraph& graph = rules_.graphOf(state);
        if (!target || !graph.isSpot(*target)) {
            return false;
        }
        const Triggers triggers = rules_.triggersOf(state);
        return findSpotRoute(graph, std::array{state.spot()}, std::array{*target},
                             [&](Spot from, Spot to) { return to == target || !triggers.reactsTo(from, to); })
            .has_value();
    }

    bool isOnARoute(const FixtureOnPiece& found, const PlayState& state) const {
        const Picture& picture = rules_.pictureOf(state);
        const std::optional<Route> route = routeToGoal(picture, state);
        const auto lengthBetween = [&](Tile from, Tile to) {
            return findRoute(picture, from, to).value().size();
        };
        return route && std::ranges::any_of(reachableFloor(picture, route->front()), [&](Tile tile) {
                   return showsAt(found, state, tile) &&
                          lengthBetween(route->front(), tile) + lengthBetween(tile, route->back()) ==
                              route->size() + 1;
               });
    }

    const Level& level_;
    std::vector<FixtureOnPiece> sought_;
    const Budget& budget_;
    Effort effort_{budget_};
    PlayRules rules_{level_, &effort_};
};

} // namespace

std::vector<FixtureOnPiece> neverReachedOf(const Level& level, std::vector<FixtureOnPiece> fixtures,
                                           const Plan& hint, const Budget& budget) {
    return FixtureSeeker(level, std::move(fixtures), budget).seek(hint);
}

} // namespace sightline
