#include "level/Wiring.h"

#include <algorithm>
#include <unordered_map>

namespace sightline {

std::vector<FixtureOnPiece> fixturesOf(const Level& level) {
    std::vector<FixtureOnPiece> all;
    for (BodyIndex piece = 0; piece < level.pieces.size(); ++piece) {
        for (const Fixture& fixture : level.pieces[piece].fixtures) {
            all.push_back({piece, &fixture});
        }
    }
    return all;
}

std::vector<FixtureOnPiece> platesOf(const Level& level) {
    std::vector<FixtureOnPiece> plates = fixturesOf(level);
    std::erase_if(plates, [](const FixtureOnPiece& found) { return found.fixture->plate() == nullptr; });
    return plates;
}

namespace {

std::optional<FixtureOnPiece> findFixtureBy(const Level& level, const auto& wanted, auto field) {
    for (BodyIndex piece = 0; piece < level.pieces.size(); ++piece) {
        const std::vector<Fixture>& fixtures = level.pieces[piece].fixtures;
        if (const auto found = std::ranges::find(fixtures, wanted, field); found != fixtures.end()) {
            return FixtureOnPiece{piece, &*found};
        }
    }
    return std::nullopt;
}

/// Higher than that of any fixture in the level.
FixtureHandle unusedFixtureHandle(const Level& level) {
    FixtureHandle highest{};
    forEachFixture(level, [&](const Fixture& fixture) { highest = std::max(highest, fixture.handle); });
    return FixtureHandle{static_cast<std::uint32_t>(highest) + 1};
}

} // namespace

std::optional<FixtureOnPiece> findFixture(const Level& level, FixtureHandle handle) {
    return findFixtureBy(level, handle, &Fixture::handle);
}

std::optional<FixtureOnPiece> findFixture(const Level& level, std::string_view id) {
    return findFixtureBy(level, id, &Fixture::id);
}

std::vector<std::pair<FixtureOnPiece, FixtureOnPiece>> doorLinksOf(const Level& level) {
    const std::vector<FixtureOnPiece> all = fixturesOf(level);
    std::unordered_map<FixtureHandle, FixtureOnPiece> doors;
    for (const FixtureOnPiece& found : all) {
        if (found.fixture->door() != nullptr) {
            doors.emplace(found.fixture->handle, found);
        }
    }
    std::vector<std::pair<FixtureOnPiece, FixtureOnPiece>> links;
    for (const FixtureOnPiece& found : all) {
        if (const Door* door = found.fixture->door(); door != nullptr && door->to) {
            links.emplace_back(found, doors.at(*door->to));
        }
    }
    return links;
}

FixtureHandle addFixture(Level& level, Handle piece, Fixture fixture) {
    fixture.handle = unusedFixtureHandle(level);
    return level.findPiece(piece)->fixtures.emplace_back(std::move(fixture)).handle;
}

std::vector<Train> gearTrainsOf(const Level& level) {
    std::map<BodyIndex, Train> byLeader;
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        if (const std::optional<Gear>& gear = level.body(body).gear) {
            const BodyIndex leader = level.find(gear->with).value();
            byLeader.try_emplace(leader, Train{{leader, 1}})
                .first->second.push_back({body, gear->isReversed ? -1 : 1});
        }
    }
    std::vector<Train> trains;
    trains.reserve(byLeader.size());
    for (auto& [leader, train] : byLeader) {
        trains.push_back(std::move(train));
    }
    return trains;
}

std::vector<Train> trainsOf(const Level& level) {
    const std::vector<Train> geared = level.walksFreely() ? gearTrainsOf(level) : std::vector<Train>();
    std::vector<Train> trains;
    auto next = geared.begin();
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        if (next != geared.end() && next->front().body == body) {
            trains.push_back(*next++);
        } else if (level.isMover(body) && !(level.walksFreely() && level.body(body).gear)) {
            trains.push_back({{body, 1}});
        }
    }
    return trains;
}

bool isGeared(const Level& level, Handle body) {
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        const Body& other = level.body(index);
        if (other.gear && (other.handle == body || other.gear->with == body)) {
            return true;
        }
    }
    return false;
}

bool canMove(const Level& level, BodyIndex body) {
    bool isMoved = level.isMover(body);
    forEachChange(level, [&](const Change& change) {
        isMoved = isMoved || (change.subject == level.body(body).handle && change.at);
    });
    return isMoved;
}

std::optional<Axis> onlyAxisOf(const OffsetBox& range) {
    const auto hasLength = [&](Axis axis) { return range.extent(axis) > 1; };
    return std::ranges::count_if(allAxes, hasLength) == 1
               ? std::optional(*std::ranges::find_if(allAxes, hasLength))
               : std::nullopt;
}

} // namespace sightline
