#include "solving/StepWords.h"

#include "rules/FreeDrags.h"
#include "rules/Riding.h"
#include "widgets/ValueWords.h"
#include "widgets/Words.h"

#include <algorithm>

namespace sightline {

namespace {

const Fixture* fixtureAt(const Level& level, const Arrangement& arrangement, Spot spot) {
    for (const FixtureOnPiece& found : fixturesOf(level)) {
        if (placeOf(level, arrangement, found) == spot && found.fixture->isReadByRules()) {
            return found.fixture;
        }
    }
    return nullptr;
}

QString narrateArrival(const Level& level, const Timeline::Step& walk, bool endsTheStage) {
    const PlayState& before = walk.before;
    const Spot to = walk.spots.back();
    if (endsTheStage && to.cell == goalCellOf(level, before.arrangement, before.stage)) {
        return Text::tr("Walk to the goal");
    }
    if (const Fixture* fixture = fixtureAt(level, before.arrangement, to)) {
        return Text::tr("Walk to the %1").arg(idOf(*fixture));
    }
    const std::optional<BodyIndex> piece = Solids(level, before.arrangement).pieceAt(to.cell);
    const Fixture* left = fixtureAt(level, before.arrangement, before.spot());
    if (left != nullptr && left->plate() != nullptr && walk.spots.size() == 2 &&
        !level.isMover(piece.value())) {
        return Text::tr("Step off the %1").arg(idOf(*left));
    }
    return piece != carrierOf(level, before) ? Text::tr("Walk onto the %1").arg(idOf(level.body(*piece)))
                                             : Text::tr("Walk to %1").arg(spelled(to.cell));
}

QString narrateWalk(const Level& level, const Timeline::Step& walk, bool endsTheStage) {
    const QString arrival = narrateArrival(level, walk, endsTheStage);
    const Arrangement& pose = walk.before.arrangement;
    const auto links = doorLinksOf(level);
    QStringList doors;
    for (std::size_t step = 1; step < walk.spots.size(); ++step) {
        for (const auto& [one, other] : links) {
            for (const auto& [entry, exit] : {std::pair(one, other), std::pair(other, one)}) {
                if (walk.spots[step - 1] == placeOf(level, pose, entry) &&
                    walk.spots[step] == placeOf(level, pose, exit)) {
                    doors << idOf(*entry.fixture);
                }
            }
        }
    }
    doors.removeDuplicates();
    return doors.empty() ? arrival
                         : Text::tr("%1, through the %2").arg(arrival, doors.join(Text::tr(" and the ")));
}

/// The piece onto which the next walk first leaves the carrier, unless the ride began there.
std::optional<BodyIndex> landingOf(const Level& level, const Timeline& timeline, std::size_t ride,
                                   BodyIndex carrier) {
    const auto firstOther = [&](std::size_t step, bool backward) -> std::optional<BodyIndex> {
        SpotRoute spots = step < timeline.steps.size() ? timeline.steps[step].spots : SpotRoute();
        if (backward) {
            std::ranges::reverse(spots);
        }
        const Solids solids(level, timeline.before(step).arrangement);
        const auto other =
            std::ranges::find_if(spots, [&](Spot spot) { return solids.pieceAt(spot.cell) != carrier; });
        return other != spots.end() ? solids.pieceAt(other->cell) : std::nullopt;
    };
    const auto isOtherMove = [&](std::size_t step) {
        return step < timeline.steps.size() && !timeline.steps[step].isWalk() &&
               (!timeline.steps[step].move || timeline.steps[step].move->body != carrier);
    };
    std::size_t next = ride + 1;
    while (isOtherMove(next)) {
        ++next;
    }
    const std::optional<BodyIndex> landing = firstOther(next, false);
    return landing != firstOther(ride - 1, true) ? landing : std::nullopt;
}

QString narrateSlide(Offset travel) {
    if (travel.x != 0 || travel.z != 0) {
        return Text::tr("by %1").arg(toText(travel));
    }
    return (travel.y > 0 ? Text::tr("up by %1") : Text::tr("down by %1")).arg(std::abs(travel.y));
}

QString narrateTurn(const Level& level, Turn from, Turn to) {
    const int apart = quartersOf(turnOf(quartersOf(to) - quartersOf(from)));
    const bool goesRight = apart < 3 && level.rules.view.value().turns.contains(turnOf(quartersOf(from) + 1));
    const QString way = goesRight ? Text::tr("Turn the level right") : Text::tr("Turn the level left");
    return apart == 2 ? Text::tr("%1, twice").arg(way) : way;
}

QString narrateDrag(const Level& level, const Timeline& timeline, std::size_t step) {
    const PlayState& before = timeline.before(step);
    const Move& move = timeline.steps[step].move.value();
    const QString id = idOf(level.body(move.body));
    const bool turns = level.rotateOf(move.body) != nullptr;
    const QString how = !turns ? narrateSlide(move.to.offset - before.arrangement[move.body].place.offset)
                        : move.notches != 0 ? Text::tr("by %1°").arg(90 * move.notches)
                                            : Text::tr("to %1").arg(spelled(move.to.turn));
    const std::optional<BodyIndex> carrier = carrierOf(level, before);
    if (carrier == move.body) {
        const std::optional<BodyIndex> landing = landingOf(level, timeline, step, move.body);
        return Text::tr("Ride the %1 %2")
            .arg(id, landing ? Text::tr("to the %1").arg(idOf(level.body(*landing))) : how);
    }
    const QString drag = (turns ? Text::tr("Turn the %1 %2") : Text::tr("Slide the %1 %2")).arg(id, how);
    const Train train = presentTrainOf(level, before.arrangement, move.body);
    return carrier && std::ranges::count(train, *carrier, &TrainMember::body) > 0
               ? Text::tr("%1, riding the %2").arg(drag, idOf(level.body(*carrier)))
               : drag;
}

} // namespace

QString describeStep(const Level& level, const PlanStep& step) {
    if (const auto* walk = std::get_if<Walk>(&step)) {
        return Text::tr("Walk to %1").arg(spelled(walk->to.cell));
    }
    if (const auto* turn = std::get_if<ViewTurn>(&step)) {
        return Text::tr("Turn the view to %1").arg(spelled(turn->to));
    }
    const Move& move = std::get<Move>(step);
    const QString id = idOf(level.body(move.body));
    if (level.rotateOf(move.body) == nullptr) {
        return Text::tr("Slide %1 to %2").arg(id, spelled(move.to.offset));
    }
    return move.notches != 0 ? Text::tr("Turn %1 by %2°").arg(id, QString::number(90 * move.notches))
                             : Text::tr("Turn %1 to %2").arg(id, spelled(move.to.turn));
}

QString narrateStep(const Level& level, const Timeline& timeline, std::size_t step) {
    const Timeline::Step& taken = timeline.steps[step];
    return taken.view   ? narrateTurn(level, taken.before.view, *taken.view)
           : taken.move ? narrateDrag(level, timeline, step)
                        : narrateWalk(level, taken, timeline.before(step + 1).stage > taken.before.stage);
}

} // namespace sightline
