#include "rules/Doings.h"

#include "picture/Floor.h"
#include "rules/FreeDrags.h"
#include "rules/Riding.h"
#include "spots/Joins.h"

namespace sightline {

namespace {

using DoingVisitor = std::function<void(const Doing&)>;

bool stepCountsAs(const Act& act, const Picture& pose, std::span<const JoinTaken> joins) {
    const auto isMet = [&](const BodyDemand& demand) {
        return demand.isMet(pose.arrangement()[demand.body]);
    };
    return std::ranges::all_of(joins, [&](const JoinTaken& join) {
        return std::ranges::any_of(
            demandsToCountAs(act, pose.level(), join),
            [&](const std::vector<BodyDemand>& demands) { return std::ranges::all_of(demands, isMet); });
    });
}

std::vector<JoinTaken> joinsBetween(const SpotGraph& graph, Spot from, Spot to) {
    using Place = Standing<const SpotGraph>;
    graph.picture().charge(1'000);
    std::vector<JoinTaken> joins;
    forEachStanding(graph, from, {}, [&](const Place& here) {
        forEachStanding(graph, to, {}, [&](const Place& there) {
            forEachJoin(graph, here, [&](const SpotJoin& join, Solids::Condition /*always*/) {
                if (join.to == to) {
                    joins.push_back(
                        {from, join, isOnStairs(here.filling, from.up) || isOnStairs(there.filling, to.up)});
                }
            });
        });
    });
    return joins;
}

/// A walker that sets off by itself is on the picture, so all its steps in a mirror only seem to be.
JoinTaken joinBetween(const Picture& picture, Tile from, Tile to) {
    const Side side = sideToward(from, to);
    const Join join = WalkGraph(picture).joinAt(from, side).value();
    const bool isReal = join.kind == Join::Kind::Real && join.from.reflection == Reflection();
    return {{join.from.cell},
            {.kind = isReal ? SpotJoin::Kind::Real : SpotJoin::Kind::Seeming,
             .to = {join.to.cell},
             .seam = {from, ownerOf(side), join.from.reflection},
             .beyond = {to, ownerOf(opposite(side)), join.to.reflection}}};
}

/// Tells what one event did.
struct EventReader {
    const PlayRules& rules;
    const PlayState& before;
    const DoingVisitor& visit;
    const Level& level = rules.level();

    void tell(const Happening& happening) const {
        visit([&](const Act& act) { return countsAs(act, level, happening); });
    }

    void tellRidesIn(const std::vector<Change>& changes) const {
        for (PlayState state = before; const Change& change : changes) {
            const std::optional<BodyIndex> carrier = carrierOf(level, state);
            const Placement placed = carrier ? state.arrangement[*carrier] : Placement();
            applyChanges(level, state, {change});
            if (carrier && carriesAlong(placed, state.arrangement[*carrier])) {
                tell(Carried{*carrier});
            }
        }
    }

    void operator()(const MoverMoved& moved) const {
        Dragged drag;
        if (level.walksFreely()) {
            std::ranges::transform(presentTrainOf(level, before.arrangement, moved.move.body),
                                   std::back_inserter(drag.movers), &TrainMember::body);
        }
        if (drag.movers.empty()) {
            drag.movers.push_back(moved.move.body);
        }
        tell(drag);
        if (const auto carrier = carrierOf(level, before);
            carrier && std::ranges::count(drag.movers, *carrier) > 0) {
            tell(Carried{*carrier});
        }
    }

    void operator()(const WalkerWalked& walk) const {
        const Picture& picture = rules.pictureOf(before);
        for (std::size_t step = 1; step < walk.route.size(); ++step) {
            const std::array joins{joinBetween(picture, walk.route[step - 1], walk.route[step])};
            visit([&](const Act& act) { return stepCountsAs(act, picture, joins); });
        }
    }

    void operator()(const WalkerWent& walk) const {
        const SpotGraph& graph = rules.graphOf(before);
        for (std::size_t step = 1; step < walk.route.size(); ++step) {
            const std::vector<JoinTaken> joins = joinsBetween(graph, walk.route[step - 1], walk.route[step]);
            visit([&](const Act& act) { return stepCountsAs(act, graph.picture(), joins); });
        }
    }

    void operator()(ViewTurned /*turned*/) const { tell(Viewed{}); }

    void operator()(PlateSwitched switched) const {
        const Fixture& plate = *platesOf(level)[switched.plate].fixture;
        const bool goesDown = !before.platesDown[switched.plate];
        if (goesDown) {
            tell(Pressed{plate.handle});
        }
        tellRidesIn(goesDown ? plate.plate()->then : plate.plate()->release.value());
    }

    void operator()(StageEnded /*ended*/) const {
        // The last stage's changes come after the win.
        if (before.stage + 1 < level.stages.size()) {
            tellRidesIn(level.stages[before.stage].then);
        }
    }
};

/// Applies the action, and then visits all that it did, in order. False if the rules forbid it.
bool forEachDoing(const PlayRules& rules, PlayState& state, const PlayAction& action,
                  const DoingVisitor& visit) {
    PlayState before = state;
    // Reading an event draws its picture, which would upset the rules in the midst of their work.
    std::vector<std::pair<PlayEvent, PlayState>> events;
    const bool isAllowed = rules.apply(state, action, [&](const PlayEvent& event, const PlayState& after) {
        events.emplace_back(event, after);
    });
    for (auto& [event, after] : events) {
        std::visit(EventReader{rules, before, visit}, event);
        before = std::move(after);
    }
    return isAllowed;
}

/// From the opening, as far as the steps can be taken.
PlayState forEachDoingOf(const PlayRules& rules, const Plan& plan, const DoingVisitor& visit) {
    PlayState state = openingOf(rules.level());
    bool goesOn = forEachDoing(rules, state, Wait{}, visit);
    for (const PlanStep& step : plan.steps) {
        goesOn = goesOn && forEachDoing(rules, state, actionOf(step), visit);
    }
    return state;
}

DoingVisitor counting(const Taboo& taboo, std::size_t& done) {
    return [&](const Doing& isDone) { done += done < taboo.size() && isDone(taboo[done]) ? 1U : 0U; };
}

/// Empty if there is no way without the act.
SpotRoute routeAround(const Act& act, const PlayRules& rules, const PlayState& state, Spot target) {
    const SpotGraph& graph = rules.graphOf(state);
    const Triggers triggers = rules.triggersOf(state);
    const auto mayStep = [&](Spot from, Spot to) {
        return (to == target || !triggers.reactsTo(from, to)) &&
               !stepCountsAs(act, graph.picture(), joinsBetween(graph, from, to));
    };
    return findSpotRoute(graph, std::array{state.spot()}, std::array{target}, mayStep).value_or(SpotRoute());
}

bool walksStraight(const PlayRules& rules, PlayState state, std::span<const Spot> route) {
    bool isStraight = false;
    rules.apply(state, Walk{state.stage, route.back()},
                [&](const PlayEvent& event, const PlayState& /*after*/) {
                    if (const auto* walk = std::get_if<WalkerWent>(&event)) {
                        isStraight = std::ranges::equal(walk->route, route);
                    }
                });
    return isStraight;
}

} // namespace

bool applyCounting(const PlayRules& rules, PlayState& state, const PlayAction& action, const Taboo& taboo,
                   std::size_t& done) {
    return forEachDoing(rules, state, action, counting(taboo, done));
}

bool winsAvoiding(const PlayRules& rules, const Plan& plan, const Taboo& taboo) {
    std::size_t done = 0;
    return forEachDoingOf(rules, plan, counting(taboo, done)).hasWon(rules.level()) && done < taboo.size();
}

Skills skillsUsedBy(const PlayRules& rules, const Plan& plan) {
    Skills used;
    forEachDoingOf(rules, plan, [&](const Doing& isDone) {
        for (const Skill skill : allSkills) {
            used.set(skill, used.contains(skill) || isDone(skill));
        }
    });
    return used;
}

Plan steeredAround(const Taboo& taboo, const PlayRules& rules, const Plan& plan) {
    Plan steered;
    PlayState state = openingOf(rules.level());
    std::size_t done = 0;
    applyCounting(rules, state, Wait{}, taboo, done);
    const auto take = [&](const PlanStep& step) {
        steered.steps.push_back(step);
        applyCounting(rules, state, actionOf(step), taboo, done);
    };
    for (const PlanStep& step : plan.steps) {
        const auto* walk = std::get_if<Walk>(&step);
        const SpotRoute route = walk != nullptr && done < taboo.size()
                                    ? routeAround(taboo[done], rules, state, walk->to)
                                    : SpotRoute();
        for (std::span<const Spot> rest = route; rest.size() > 2 && !walksStraight(rules, state, rest);) {
            std::size_t length = 2;
            while (walksStraight(rules, state, rest.first(length + 1))) {
                ++length;
            }
            take(Walk{state.stage, rest[length - 1]});
            rest = rest.subspan(length - 1);
        }
        take(step);
    }
    return steered;
}

} // namespace sightline
