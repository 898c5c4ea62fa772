#include "play/Stride.h"
#include "playable/Walkways.h"
#include "rules/PlayRules.h"

#include <set>

namespace sightline::playable {

namespace {

using namespace tables;

std::vector<Stand> standsOf(AllPoses& poses, Formulas& formulas, Spot spot) {
    std::vector<Stand> stands;
    std::vector<Condition> flat;
    forEachStanding(poses, spot, Condition::Always, [&](const Standing<AllPoses>& standing) {
        if (standing.filling.isSloped(spot.up)) {
            stands.push_back({formulas.of(standing.condition), postureOn(standing.filling.form, spot)});
        } else {
            flat.push_back(standing.condition);
        }
    });
    if (!flat.empty() || stands.empty()) {
        stands.push_back({formulas.anyOf(flat), {}});
    }
    return stands;
}

std::vector<Carry> carriesOf(const Machinery& machinery, const NodeTable& table, const Node& node,
                             const std::vector<Effect>& effects) {
    std::set<Carry> carries;
    const Spot spot = node.spots.front();
    machinery.poses.forEachStanceFilling(spot.cell, [&](PartIndex part, StanceIndex from) {
        machinery.parts.effort.spend(20 * effects.size());
        const bool mayCarry = std::ranges::count(node.carriers, part, &Carrier::part) > 0;
        for (const Effect& effect : effects) {
            const Spot arrival = mayCarry && effect.part == part
                                     ? machinery.parts.carried(spot, part, from, effect.to[from])
                                     : spot;
            if (arrival != spot &&
                carries.insert({part, from, effect.to[from], table.nodeOf.at(arrival)}).second) {
                machinery.parts.effort.hold(200);
            }
        }
    });
    return {carries.begin(), carries.end()};
}

Path pathOf(const SpotGraph& graph, Spot from, Spot to) {
    const Stride stride = stridesAlong(graph, std::array{from, to}).front();
    Path path{stride.kind(), toThousandths(stride.effort()), toThousandths(stride.nearer()), {}};
    for (const Postures& leg : stride.legs()) {
        const Spot origin = path.legs.empty() ? from : to;
        std::ranges::transform(leg, std::back_inserter(path.legs.emplace_back()),
                               [&](const Posture& posture) { return pointOf(posture, origin); });
    }
    return path;
}

/// Each link's path is taken from one pose in which it holds. Links share such poses, since each needs a
/// picture.
void addJoins(Walkways& ways, const Parts& parts, const NodeTable& table, Formulas& formulas) {
    std::map<Stances, std::vector<std::pair<NodeIndex, Link>>> linksByPose;
    for (NodeIndex from = 0; from < table.nodes.size(); ++from) {
        for (const Link& link : table.nodes[from].links) {
            if (link.to < from) {
                continue;
            }
            Stances pose(parts.all.size());
            for (const auto& [part, allowed] : parts.conditions.stancesIn(link.when)) {
                pose[part] = allowed.front();
            }
            parts.effort.hold(200 + pose.size() * sizeof(StanceIndex));
            linksByPose[pose].emplace_back(from, link);
        }
    }
    const PlayRules rules(parts.level, &parts.effort);
    std::map<Path, std::size_t> known;
    std::map<std::tuple<NodeIndex, NodeIndex, std::size_t>, std::vector<Condition>> joins;
    for (const auto& [pose, links] : linksByPose) {
        const SpotGraph& graph = rules.graphOf(parts.firstWith(pose));
        for (const auto& [from, link] : links) {
            parts.effort.spend(2000);
            const auto [entry, isNew] = known.try_emplace(
                pathOf(graph, ways.places[from].spot, ways.places[link.to].spot), known.size());
            if (isNew) {
                ways.paths.push_back(entry->first);
            }
            joins[{from, link.to, entry->second}].push_back(link.when);
        }
    }
    for (const auto& [join, alternatives] : joins) {
        const auto [from, to, path] = join;
        ways.joins.push_back({from, to, formulas.anyOf(alternatives), path});
    }
}

} // namespace

Walkways freeWalkwaysOf(Machinery& machinery, Formulas& formulas) {
    const NodeTable table = findPlaces(machinery.parts, machinery.poses);
    const std::vector<Effect> effects = machinery.parts.allEffects();
    const std::multimap<Spot, Mark> fixtures = gameFixturesBySpot(machinery);
    Walkways ways;
    for (const Node& node : table.nodes) {
        const Spot spot = node.spots.front();
        ways.places.push_back({.spot = spot,
                               .stands = standsOf(machinery.poses, formulas, spot),
                               .plates = node.plates,
                               .carriers = node.carriers,
                               .rides = node.rides,
                               .bars = node.bars,
                               .carries = carriesOf(machinery, table, node, effects)});
        for (auto [mark, end] = fixtures.equal_range(spot); mark != end; ++mark) {
            ways.places.back().fixtures.push_back(mark->second);
        }
        for (const auto& [stage, when] : node.goals) {
            ways.places.back().goals.push_back({stage, formulas.of(when)});
        }
    }
    addJoins(ways, machinery.parts, table, formulas);
    return ways;
}

} // namespace sightline::playable
