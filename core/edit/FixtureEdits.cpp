#include "edit/FixtureEdits.h"

#include "edit/BodyEdits.h"

#include <algorithm>
#include <utility>

namespace sightline {

namespace {

void requireBareSide(const Level& level, const Seat& seat) {
    if (const std::optional<FixtureHandle> other = fixtureOn(level, seat)) {
        throw EditRefused("\"" + fixtureOf(level, *other).id + "\" is on that side already");
    }
}

std::optional<FixtureHandle> firstOn(const Level& level, const Seat& seat, const auto& isWanted) {
    const std::vector<Fixture>& fixtures = level.findPiece(seat.piece)->fixtures;
    const auto found = std::ranges::find_if(
        fixtures, [&](const Fixture& fixture) { return fixture.place == seat.own && isWanted(fixture); });
    return found != fixtures.end() ? std::optional(found->handle) : std::nullopt;
}

} // namespace

const Fixture& fixtureOf(const Level& level, FixtureHandle handle) {
    return *findFixture(level, handle).value().fixture;
}

Fixture& fixtureOf(Level& level, FixtureHandle handle) {
    return *std::ranges::find(level.pieces[findFixture(level, handle).value().piece].fixtures, handle,
                              &Fixture::handle);
}

std::optional<FixtureHandle> fixtureOn(const Level& level, const Seat& seat) {
    return firstOn(level, seat, [](const Fixture& fixture) { return fixture.isReadByRules(); });
}

std::optional<FixtureHandle> gameFixtureOn(const Level& level, const Seat& seat,
                                           std::optional<std::string_view> type) {
    return firstOn(level, seat, [&](const Fixture& fixture) {
        return fixture.other() != nullptr && (!type || fixture.other()->kind == type);
    });
}

std::optional<PlateIndex> plateIndexOf(const Level& level, FixtureHandle handle) {
    const std::vector<FixtureOnPiece> plates = platesOf(level);
    const auto found =
        std::ranges::find(plates, handle, [](const FixtureOnPiece& plate) { return plate.fixture->handle; });
    return found != plates.end() ? std::optional<PlateIndex>(found - plates.begin()) : std::nullopt;
}

FixtureHandle placeFixture(Level& level, const Seat& seat, decltype(Fixture::kind) kind) {
    Fixture fixture{.place = seat.own, .kind = std::move(kind)};
    if (fixture.isReadByRules()) {
        requireBareSide(level, seat);
    }
    fixture.id = unusedId(level, fixture.kindName());
    return addFixture(level, seat.piece, std::move(fixture));
}

void moveFixture(Level& level, FixtureHandle handle, const Seat& seat) {
    if (fixtureOf(level, handle).isReadByRules() && fixtureOn(level, seat) != handle) {
        requireBareSide(level, seat);
    }
    Fixture& fixture = fixtureOf(level, handle);
    fixture.place = seat.own;
    if (Prop* prop = fixture.prop(); prop != nullptr && axisOf(prop->toward) == axisOf(seat.own.up)) {
        prop->toward = usualWayOfPropOn(seat.own.up);
    }
    if (Piece& from = level.pieces[findFixture(level, handle).value().piece]; from.handle != seat.piece) {
        const auto moved = std::ranges::find(from.fixtures, handle, &Fixture::handle);
        level.findPiece(seat.piece)->fixtures.push_back(std::move(*moved));
        from.fixtures.erase(moved);
    }
}

void renameFixture(Level& level, FixtureHandle handle, const std::string& id) {
    if (fixtureOf(level, handle).id != id) {
        require(validateId(level, id));
        fixtureOf(level, handle).id = id;
    }
}

std::vector<FixtureHandle> partnersOfDoor(const Level& level, FixtureHandle door) {
    std::vector<FixtureHandle> partners;
    for (const auto& [one, other] : doorLinksOf(level)) {
        if (one.fixture->handle == door || other.fixture->handle == door) {
            partners.push_back((one.fixture->handle == door ? other : one).fixture->handle);
        }
    }
    return partners;
}

void unpairDoor(Level& level, FixtureHandle door) {
    forEachFixture(level, [&](Fixture& fixture) {
        if (Door* own = fixture.door(); own != nullptr && (fixture.handle == door || own->to == door)) {
            own->to.reset();
        }
    });
}

void pairDoors(Level& level, FixtureHandle one, FixtureHandle other) {
    require(validateDoorTarget(fixtureOf(level, one), &fixtureOf(level, other)));
    unpairDoor(level, one);
    unpairDoor(level, other);
    fixtureOf(level, one).door()->to = other;
}

} // namespace sightline
