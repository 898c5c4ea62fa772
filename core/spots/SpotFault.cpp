#include "spots/SpotFault.h"

#include <algorithm>

namespace sightline {

namespace {

using Fault = SpotFault::Kind;

/// How far along the line of sight a partner is looked for, each way.
constexpr int depthsSearched = 32;

/// The one that shows the end along its border, if the end faces the viewer.
std::optional<Triangle> triangleOf(const SeenEnd& seen) {
    const Side up = seen.from.imageOf(seen.spot.up);
    const Side heading = seen.from.imageOf(seen.end.heading);
    // A foot shows on the open side that the walker leaves by.
    const Side face = seen.end.isHigh ? up : heading;
    const Side edge = seen.end.isHigh ? heading : opposite(up);
    for (const Half half : bothHalves) {
        if (isPositive(face) && isPositive(edge) == (axisOf(edge) != stepAfter(half, axisOf(face)))) {
            return Triangle{tileEntering(seen.from.imageOf(seen.spot.cell), half, axisOf(face)), half};
        }
    }
    return std::nullopt;
}

std::optional<SpotFault> whyNoEnd(const Solids& solids, Spot spot, Side heading) {
    const std::vector<SpotEnd> ends = endsOf(solids, spot);
    if (std::ranges::count(ends, heading, &SpotEnd::heading) > 0) {
        return std::nullopt;
    }
    return SpotFault{
        fillingAt(solids, spot.cell).value().isSloped(spot.up) ? Fault::Flank : Fault::RoundedEdge, spot};
}

std::vector<Viewpoint> viewpointsOf(const Picture& picture) {
    std::vector<Viewpoint> viewpoints{{picture.view(), {}}};
    for (const MirrorSet::View& view : picture.mirrors().views()) {
        viewpoints.push_back({picture.view(), view.reflection});
    }
    return viewpoints;
}

/// Whether the lines that would show the end have that reflection when they get there.
bool isInItsGlass(const Picture& picture, const SeenEnd& seen) {
    const std::optional<Triangle> triangle = triangleOf(seen);
    return seen.from.reflection == Reflection() ||
           (triangle &&
            picture.mirrors()
                    .pathOf(triangle->tile, triangle->half)
                    .reflectionAt(depthOf(seen.from.imageOf(seen.spot.cell))) == seen.from.reflection);
}

std::optional<SpotFault> whyNotReallyJoined(const SpotGraph& graph, Spot spot, SpotEnd end) {
    const Spot beside{spot.cell + normalOf(end.heading) - (end.isHigh ? Offset{} : normalOf(spot.up)),
                      spot.up};
    for (const Spot other : {beside, Spot{beside.body(), spot.up}}) {
        const std::optional<Filling> filling = fillingAt(graph, other.cell);
        if (!filling || graph.pieceAt(other.body()) || (other != beside && !filling->isSloped(spot.up))) {
            continue;
        }
        if (const auto fault = whyNoSpot(graph, other)) {
            return fault;
        }
        if (const auto fault = whyNoEnd(graph, other, opposite(end.heading))) {
            return fault;
        }
        return SpotFault{filling->hasEnd(spot.up, {opposite(end.heading), other == beside}) ? Fault::Glass
                                                                                            : Fault::Flank,
                         other};
    }
    return std::nullopt;
}

/// The ends of other places that meet this one on screen, shown or not, the nearest in depth first. Those
/// places have room for the walker, but need not be spots.
std::vector<SeenEnd> endsFacing(const SpotGraph& graph, const SeenEnd& seen) {
    const Side up = seen.from.imageOf(seen.spot.up);
    const Side heading = seen.from.imageOf(seen.end.heading);
    const Cell beside =
        seen.from.imageOf(seen.spot.cell) + normalOf(heading) - (seen.end.isHigh ? Offset{} : normalOf(up));
    std::vector<SeenEnd> ends;
    const auto look = [&](const Viewpoint& from, Cell image, bool isHigh) {
        const SeenEnd other{{turnOfView(from.view).toLocal(from.reflection(image)), from.realSideOf(up)},
                            {from.realSideOf(opposite(heading)), isHigh},
                            from};
        const std::optional<Filling> filling = fillingAt(graph, other.spot.cell);
        if (filling && other.spot != seen.spot && filling->hasEnd(other.spot.up, other.end) &&
            !graph.pieceAt(other.spot.body()) && isInItsGlass(graph.picture(), other)) {
            ends.push_back(other);
        }
    };
    const std::vector<Viewpoint> viewpoints = viewpointsOf(graph.picture());
    for (int depth = 0; depth <= depthsSearched; depth = depth > 0 ? -depth : 1 - depth) {
        for (const Viewpoint& from : viewpoints) {
            look(from, beside + diagonal(depth), true);
            look(from, beside + diagonal(depth) + normalOf(up), false);
        }
    }
    return ends;
}

} // namespace

std::optional<SpotFault> whyNoSpot(const Solids& solids, Spot spot) {
    if (solids.isSpot(spot)) {
        return std::nullopt;
    }
    if (spot.up != Side::PosY && !solids.hasWalls()) {
        return SpotFault{Fault::NotUp, spot};
    }
    if (solids.pieceAt(spot.body())) {
        return SpotFault{Fault::NoRoom, {spot.body(), opposite(spot.up)}};
    }
    const BodyIndex piece = solids.pieceAt(spot.cell).value();
    const Spot own = spot.movedBy(frameOf(solids.level(), solids.arrangement(), piece).inverse());
    const Block block = solids.level().pieces[piece].blocks.blockAt(own.cell).value();
    return SpotFault{!block.walkable.contains(own.up) ? Fault::Unwalkable
                     : block.unseen.contains(own.up)  ? Fault::Unseen
                                                      : Fault::CurvesAway,
                     spot};
}

bool isJoinedAt(const SpotGraph& graph, Spot spot, SpotEnd end) {
    return std::ranges::any_of(graph.joinsOf(spot), [&](const SpotJoin& join) {
        if (join.kind == SpotJoin::Kind::Seeming) {
            return seamBetween(graph, spot, join.to).exit == middleOf(spot, end);
        }
        return (join.kind == SpotJoin::Kind::Real || join.kind == SpotJoin::Kind::Ladder) &&
               glm::dot(toVec3(join.to.cell - spot.cell), toVec3(normalOf(end.heading))) > 0;
    });
}

std::optional<SpotFault> whyNotShown(const SpotGraph& graph, const SeenEnd& seen) {
    if (!isPositive(seen.from.imageOf(seen.spot.up))) {
        return SpotFault{Fault::FacesAway, seen.spot};
    }
    const BlockForm form = fillingAt(graph, seen.spot.cell).value().form;
    if (form.isOpen(seen.spot.up) && !isPositive(seen.from.imageOf(form.openSideBeside(seen.spot.up)))) {
        return SpotFault{Fault::EdgeOn, seen.spot};
    }
    const Triangle triangle = triangleOf(seen).value();
    const Sight sight = graph.picture().at(triangle.tile, triangle.half);
    const Cell image = seen.from.imageOf(seen.spot.cell);
    if (sight.kind == Sight::Kind::Block && sight.image() == image &&
        sight.reflection == seen.from.reflection) {
        return std::nullopt;
    }
    if (sight.kind != Sight::Kind::Block || depthOf(sight.image()) > depthOf(image)) {
        return SpotFault{Fault::BehindGlass, seen.spot};
    }
    return SpotFault{Fault::Hidden,
                     Spot{sight.cell, sight.side}.movedBy(turnOfView(seen.from.view).inverse())};
}

std::optional<SpotFault> whyNotJoined(const SpotGraph& graph, Spot spot, Side heading,
                                      const Viewpoint& from) {
    const std::vector<SpotEnd> ends = endsOf(graph, spot);
    const auto end = std::ranges::find(ends, heading, &SpotEnd::heading);
    if (end == ends.end()) {
        const std::vector<SpotJoin> joins = graph.joinsOf(spot);
        const bool goesRound = std::ranges::any_of(joins, [&](const SpotJoin& join) {
            return join.to.cell == spot.cell && axisOf(join.to.up) == axisOf(heading);
        });
        return goesRound ? std::nullopt : whyNoEnd(graph, spot, heading);
    }
    if (isJoinedAt(graph, spot, *end)) {
        return std::nullopt;
    }
    if (const auto fault = whyNotReallyJoined(graph, spot, *end)) {
        return fault;
    }
    const SeenEnd own{spot, *end, from};
    for (const SeenEnd& other : endsFacing(graph, own)) {
        const std::optional<SpotFault> unshown = whyNotShown(graph, other);
        if (graph.isSpot(other.spot)) {
            return unshown ? unshown : whyNotShown(graph, own);
        }
        if (!unshown) {
            return whyNoSpot(graph, other.spot);
        }
    }
    return std::nullopt;
}

} // namespace sightline
