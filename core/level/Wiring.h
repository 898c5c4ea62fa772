#pragma once

#include "level/Deeds.h"
#include "level/Level.h"

namespace sightline {

// What ties the parts of a level together: changes, fixtures and gears. Each `level` may be const or not.

/// Calls `visit(std::vector<Change>&)` for each stage's changes, in order, and then for each plate's.
void forEachChangeList(auto& level, auto&& visit) {
    for (auto& stage : level.stages) {
        visit(stage.then);
    }
    for (auto& piece : level.pieces) {
        for (auto& fixture : piece.fixtures) {
            if (auto* plate = fixture.plate()) {
                visit(plate->then);
                if (plate->release) {
                    visit(*plate->release);
                }
            }
        }
    }
}

void forEachChange(auto& level, auto&& visit) {
    forEachChangeList(level, [&](auto& changes) {
        for (auto& change : changes) {
            visit(change);
        }
    });
}

/// Calls `visit(Handle&)` wherever a piece or mirror is named by something else.
void forEachReference(auto& level, auto&& visit) {
    forEachChange(level, [&](auto& change) { visit(change.subject); });
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        if (auto& gear = level.body(body).gear) {
            visit(gear->with);
        }
    }
    for (auto& stage : level.stages) {
        if (stage.on) {
            visit(*stage.on);
        }
    }
    forEachDeedIn(level.intents, [&](auto& deed) { forEachBodyOf(deed, visit); });
}

/// Calls `visit(Fixture&)` for each, by piece.
void forEachFixture(auto& level, auto&& visit) {
    for (auto& piece : level.pieces) {
        for (auto& fixture : piece.fixtures) {
            visit(fixture);
        }
    }
}

/// Calls `visit(MaterialIndex&)` wherever something other than a block names a material.
void forEachMaterialBesideBlocks(auto& level, auto&& visit) {
    forEachChange(level, [&](auto& change) {
        if (change.material) {
            visit(*change.material);
        }
    });
    forEachFixture(level, [&](auto& fixture) {
        if (auto* prop = fixture.prop()) {
            visit(prop->material);
            visit(prop->accent);
        }
    });
}

/// Valid until the level is edited.
struct FixtureOnPiece {
    BodyIndex piece = 0;
    const Fixture* fixture = nullptr;
};

/// Counts a level's plates by piece, and then by fixture.
using PlateIndex = std::size_t;

std::vector<FixtureOnPiece> fixturesOf(const Level& level);
std::vector<FixtureOnPiece> platesOf(const Level& level);
std::optional<FixtureOnPiece> findFixture(const Level& level, FixtureHandle handle);
std::optional<FixtureOnPiece> findFixture(const Level& level, std::string_view id);

/// Each door that names another, with that one.
std::vector<std::pair<FixtureOnPiece, FixtureOnPiece>> doorLinksOf(const Level& level);

/// Appends the fixture under a new handle, and returns that.
FixtureHandle addFixture(Level& level, Handle piece, Fixture fixture);

/// Movers that gears tie together. The one that the others name comes first.
struct TrainMember {
    BodyIndex body = 0;
    int direction = 1; ///< Its notches for one of the first member: 1 or -1.
};
using Train = std::vector<TrainMember>;

/// Those of two or more movers. They count only under free walking.
std::vector<Train> gearTrainsOf(const Level& level);

/// All that the player can drag as one, in the order of their first members. A mover without a gear that
/// counts is a train by itself.
std::vector<Train> trainsOf(const Level& level);

bool isGeared(const Level& level, Handle body);

/// By a drag or by a change.
bool canMove(const Level& level, BodyIndex body);

/// The one axis on which a range has a length, if there is exactly one.
std::optional<Axis> onlyAxisOf(const OffsetBox& range);

} // namespace sightline
