#pragma once

#include "grid/Spot.h"
#include "level/Change.h"
#include "level/GameType.h"

#include <set>
#include <variant>

namespace sightline {

/// The codes of the warnings and notes that the designer has dismissed for one subject.
using Dismissed = std::set<std::string>;

/// Names a fixture for as long as the level is open.
enum class FixtureHandle : std::uint32_t {};

struct Plate {
    std::vector<Change> then;                   ///< As it goes down.
    std::optional<std::vector<Change>> release; ///< As it comes up. Without these it stays down.

    friend bool operator==(const Plate&, const Plate&) = default;
};

struct Door {
    std::optional<FixtureHandle> to;

    friend bool operator==(const Door&, const Door&) = default;
};

/// An ornament. No rule reads it.
struct Prop {
    std::string model; ///< One that the kit lacks is kept, and not drawn.
    /// Along the side that it sits on. On a wall this is its up, and on a top its front.
    Side toward = Side::PosZ;
    bool isFlipped = false;
    int size = 1; ///< In cells across.
    MaterialIndex material = 0;
    MaterialIndex accent = 0; ///< Of panes, cloth, leaves and the like.

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// What a file means by a prop on that side that does not say which way it points.
constexpr Side usualWayOfPropOn(Side side) {
    return axisOf(side) == Axis::Y ? Side::PosZ : Side::PosY;
}

/// A kind of fixture that only the game knows.
struct OtherFixture {
    std::string kind; ///< The id of a `GameType`, if the level defines it.
    FieldValues values;
    std::optional<bool> mustBeReached; ///< None: as its type says.

    friend bool operator==(const OtherFixture&, const OtherFixture&) = default;
};

/// Something on a side of one of a piece's cells.
struct Fixture {
    FixtureHandle handle{};
    std::string id;
    Spot place; ///< In the piece's own coordinates.
    std::variant<Plate, Door, Prop, OtherFixture> kind;
    Dismissed dismissed;
    JsonText extras;
    UnknownKeys unknown;
    std::string part; ///< As that of a body.

    // Null if it is of another kind.
    const Plate* plate() const { return std::get_if<Plate>(&kind); }
    Plate* plate() { return std::get_if<Plate>(&kind); }
    const Door* door() const { return std::get_if<Door>(&kind); }
    Door* door() { return std::get_if<Door>(&kind); }
    const Prop* prop() const { return std::get_if<Prop>(&kind); }
    Prop* prop() { return std::get_if<Prop>(&kind); }
    const OtherFixture* other() const { return std::get_if<OtherFixture>(&kind); }
    OtherFixture* other() { return std::get_if<OtherFixture>(&kind); }

    bool isReadByRules() const { return plate() != nullptr || door() != nullptr; }

    /// As files spell it.
    std::string kindName() const {
        return plate() != nullptr  ? "plate"
               : door() != nullptr ? "door"
               : prop() != nullptr ? "prop"
                                   : other()->kind;
    }

    /// As its cell is moved.
    void moveBy(const Isometry& by) {
        place = place.movedBy(by);
        if (Prop* own = prop()) {
            own->toward = by(own->toward);
            own->isFlipped = own->isFlipped != by.reflects();
        }
    }

    friend bool operator==(const Fixture&, const Fixture&) = default;
};

} // namespace sightline
