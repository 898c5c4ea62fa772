#include "play/Pointing.h"

#include "pick/Pick.h"
#include "play/Trail.h"
#include "spots/Walls.h"
#include "trim/Trim.h"
#include "view/Camera.h"

#include <algorithm>
#include <map>

namespace sightline {

namespace {

/// On screen, with y up. Each is turned a little clockwise, toward the axis that it stands for.
Vec2 directionOf(Arrow arrow) {
    const Vec2 up(0.34, 0.94);
    const Vec2 right(up.y, -up.x);
    return arrow == Arrow::Up ? up : arrow == Arrow::Down ? -up : arrow == Arrow::Right ? right : -right;
}

Vec3 setsOffAlong(const Stride& stride) {
    const std::vector<Vec3> line = stride.lineBefore();
    return line.size() > 1 ? line[1] - line[0] : Vec3(0.0);
}

/// The spot, and those that joins of that kind lead to, if `counts(Spot)`. The furthest from the walker is
/// first.
std::vector<Spot> endsOfJoins(const SpotGraph& graph, Spot walker, Spot spot, SpotJoin::Kind kind,
                              auto&& counts) {
    std::vector<Spot> ends;
    for (const SpotJoin& join : graph.joinsOf(spot)) {
        if (join.kind == kind && counts(join.to)) {
            ends.push_back(join.to);
        }
    }
    if (!ends.empty() || (kind == SpotJoin::Kind::Door && graph.isSpot(spot))) {
        ends.push_back(spot);
    }
    std::ranges::stable_sort(ends, std::greater(), [&](Spot end) {
        return findSpotRoute(graph, std::array{walker}, std::array{end}).value_or(SpotRoute()).size();
    });
    return ends;
}

/// Only its cloth counts, since the pole stands before the spot behind.
std::vector<Spot> goalUnderFlag(const SpotGraph& graph, StageIndex stage, const Ray& ray, double furthest) {
    const Level& level = graph.level();
    if (stage >= level.stages.size()) {
        return {};
    }
    const std::optional<BodyIndex> carrier = goalCarrierOf(level, stage);
    if (carrier && !graph.arrangement()[*carrier].present) {
        return {};
    }
    const Posture flag = flagPostureOf(graph, stage);
    const Vec3 up = glm::normalize(flag.up - ray.direction * glm::dot(flag.up, ray.direction));
    const Vec3 cloth = flag.feet + up * 0.9 + glm::cross(ray.direction, up) * 0.27;
    const double distance = glm::dot(cloth - ray.origin, ray.direction);
    const bool isMet = glm::distance(ray.at(distance), cloth) < 0.21 && distance - flag.lift - 1 < furthest;
    return isMet ? graph.spotsOf(goalCellOf(level, graph.arrangement(), stage)) : std::vector<Spot>();
}

} // namespace

std::optional<Pointed> pointedInPlay(const SpotGraph& graph, const PlayState& state, const Ray& ray) {
    std::optional<Pointed> pointed = pointedAt(graph, ray);
    const double furthest = pointed ? pointed->distance : std::numeric_limits<double>::max();
    std::vector<Spot> meant = goalUnderFlag(graph, state.stage, ray, furthest);
    const std::optional<DoorHit> door = doorMetBy(graph.level(), graph.arrangement(), ray);
    if (meant.empty() && door && door->distance < furthest) {
        meant =
            endsOfJoins(graph, state.spot(), door->place, SpotJoin::Kind::Door, [](Spot) { return true; });
    }
    if (const auto foot = meant.empty() && pointed && !graph.isSpot(pointed->side)
                              ? footOfWall(graph, pointed->side)
                              : std::nullopt) {
        const Cell wall = pointed->side.cell;
        meant = endsOfJoins(graph, state.spot(), *foot, SpotJoin::Kind::Ladder,
                            [&](Spot top) { return top.cell.x == wall.x && top.cell.z == wall.z; });
    }
    if (!pointed && !meant.empty()) {
        pointed.emplace();
    }
    if (pointed) {
        pointed->spots.insert(pointed->spots.begin(), meant.begin(), meant.end());
    }
    return pointed;
}

std::optional<Pointed> pointedAt(const SpotGraph& graph, const Ray& ray) {
    std::optional<Hit> hit = pick(graph.level(), graph.arrangement(), ray);
    if (!hit) {
        hit = pick(graph.level(), graph.arrangement(), ray, {.hitsUnseen = true});
    }
    const Piece* piece = hit ? graph.level().findPiece(hit->body) : nullptr;
    if (piece == nullptr) {
        return std::nullopt;
    }
    const Frame frame = frameOf(graph.level(), graph.arrangement(), graph.level().find(hit->body).value());
    const Block block = piece->blocks.blockAt(hit->cell).value();
    const Spot met = Spot{hit->cell, hit->side}.movedBy(frame);
    std::vector<Spot> spots{met};
    if (block.form.isWedge()) {
        for (const Side open : block.form.openSides()) {
            spots.push_back({met.cell, frame(open)});
        }
    }
    spots.push_back({{met.cell.x, frame(block.box()).max.y, met.cell.z}});
    std::erase_if(spots, [&](Spot spot) { return !graph.isSpot(spot); });
    return Pointed{std::move(spots), {hit->point, toVec3(normalOf(met.up))}, met, hit->distance};
}

std::vector<Spot> stepsToward(const SpotGraph& graph, Spot from, Arrow arrow) {
    Camera camera;
    camera.setViewTurn(graph.picture().view());
    std::multimap<double, Spot, std::greater<>> straightestFirst;
    for (const SpotJoin& join : graph.joinsOf(from)) {
        const Vec3 way = setsOffAlong(Stride(graph, from, join));
        const Vec2 onScreen(glm::dot(way, camera.right()), glm::dot(way, camera.up()));
        const double rise = glm::dot(toVec3(join.to.cell - from.cell), toVec3(normalOf(from.up)));
        const bool climbs = arrow == Arrow::Raise || arrow == Arrow::Lower;
        const double fit = climbs ? (join.kind != SpotJoin::Kind::Ladder ? 0
                                     : arrow == Arrow::Raise             ? rise
                                                                         : -rise)
                           : glm::length(onScreen) > 1e-6
                               ? glm::dot(glm::normalize(onScreen), directionOf(arrow))
                               : 0;
        if (fit > 0.5) {
            straightestFirst.emplace(fit, join.to);
        }
    }
    std::vector<Spot> spots(straightestFirst.size());
    std::ranges::transform(straightestFirst, spots.begin(), [](const auto& entry) { return entry.second; });
    return spots;
}

std::vector<Spot> stepsInPlace(const SpotGraph& graph, Spot from) {
    std::vector<Spot> spots;
    for (const SpotJoin& join : graph.joinsOf(from)) {
        if (glm::length(setsOffAlong(Stride(graph, from, join))) < 1e-6) {
            spots.push_back(join.to);
        }
    }
    return spots;
}

} // namespace sightline
