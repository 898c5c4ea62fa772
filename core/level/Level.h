#pragma once

#include "grid/Rotation.h"
#include "level/BlockStore.h"
#include "level/Color.h"
#include "level/Fixture.h"
#include "level/Intent.h"
#include "level/Look.h"
#include "level/Prefab.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

struct Material {
    std::string id;
    Color color;
    bool isLadder = false; ///< In first person, its walls can be climbed.
    double glow = 0;       ///< From 0 to 1: how far it shines by itself, whatever the light.
    UnknownKeys unknown;
    std::string from; ///< The project that it follows. Empty for the level's own.

    friend bool operator==(const Material&, const Material&) = default;
};

struct Rotate {
    Axis axis = Axis::Y;
    Turn turn = Turn::None;    ///< The opening turn.
    TurnSet turns = everyTurn; ///< The allowed ones, which include `turn`.
    UnknownKeys unknown;

    friend bool operator==(const Rotate&, const Rotate&) = default;
};

/// Ties a mover to another, so that a notch of one is a notch of both.
struct Gear {
    Handle with{}; ///< It has no gear itself.
    bool isReversed = false;
    UnknownKeys unknown;

    friend bool operator==(const Gear&, const Gear&) = default;
};

/// The crank or grips that show a player that a mover moves. No rule reads it.
struct Grip {
    bool isHidden = false;
    /// In the mover's own coordinates. Without one, or where that is not on the mover, a place is found.
    std::optional<Spot> place;
    UnknownKeys unknown;

    friend bool operator==(const Grip&, const Grip&) = default;
};

/// What pieces and mirrors have in common.
struct Body {
    Handle handle{};
    std::string id;
    Cell at;
    bool present = true;
    std::optional<Slide> slide;
    bool draggable = true;
    std::optional<Gear> gear;
    Grip grip;
    std::string group; ///< The Outliner lists those of one group together. Empty for none.
    std::string part;  ///< In an instance of a prefab: its id in that prefab.
    Dismissed dismissed;
    JsonText extras;
    UnknownKeys unknown;

    friend bool operator==(const Body&, const Body&) = default;
};

struct Piece : Body {
    std::optional<Rotate> rotate; ///< Never together with `slide`.
    BlockStore blocks;
    bool carries = true; ///< If not, it cannot be dragged while the walker is on it.
    std::vector<Fixture> fixtures;
    std::string type; ///< The id of a `GameType`. Empty for none.
    FieldValues values;

    friend bool operator==(const Piece&, const Piece&) = default;
};

struct Mirror : Body {
    Axis facing = Axis::Z; ///< X or Z.
    int width = 1;
    int height = 1;

    Axis widthAxis() const { return facing == Axis::Z ? Axis::X : Axis::Z; }

    /// The cells that touch the front of the glass when the mirror stands at `origin`.
    CellBox frontCells(Cell origin) const {
        return {origin, origin + along(widthAxis(), width - 1) + along(Axis::Y, height - 1)};
    }

    friend bool operator==(const Mirror&, const Mirror&) = default;
};

struct Stage {
    Cell goal;
    std::string hint;
    std::vector<Change> then;
    std::optional<Handle> on; ///< The piece of which the goal is a cell, in its own coordinates.
    std::string name;
    Dismissed dismissed;
    JsonText extras;
    UnknownKeys unknown;

    friend bool operator==(const Stage&, const Stage&) = default;
};

enum class Walking : std::uint8_t {
    Auto, ///< The walker is on the picture, and sets off as soon as it has a route.
    Free, ///< It stands on a real block, and the player sends it.
};

/// Lets the player turn the whole level about y.
struct TurningView {
    Turn turn = Turn::None;    ///< The opening turn.
    TurnSet turns = everyTurn; ///< The allowed ones, which include `turn`.
    UnknownKeys unknown;

    friend bool operator==(const TurningView&, const TurningView&) = default;
};

struct Rules {
    bool collisions = true;
    Walking walking = Walking::Auto;
    bool walls = false; ///< Any side may be up for the walker.
    std::optional<TurningView> view;
    UnknownKeys unknown;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The part of the picture that the player is shown. A window of another shape shows more, never less.
/// Each edge is a distance on the picture, in cell lengths, from where the point (0, 0, 0) appears.
struct Framing {
    double left = 0;
    double right = 0;
    double bottom = 0;
    double top = 0;
    UnknownKeys unknown;

    friend bool operator==(const Framing&, const Framing&) = default;
};

/// The `FirstPersonSettings` that a level sets for itself, by their keys.
struct FirstPersonOverrides {
    std::map<std::string, double> values;
    UnknownKeys unknown;

    friend bool operator==(const FirstPersonOverrides&, const FirstPersonOverrides&) = default;
};

/// Counts the pieces first, then the mirrors. Unlike a handle, it changes when the level is edited.
using BodyIndex = std::size_t;

/// Counts from 0. Designers and files count stages from 1.
using StageIndex = std::size_t;

inline constexpr Color defaultBackground = Color::fromRgb(0xdcecf5);

inline Material defaultMaterial() {
    return {"stone", Color::fromRgb(0xe9d8bd)};
}

/// A whole level, as a value. Copies share their blocks, so a copy is a cheap snapshot.
struct Level {
    std::string name;
    double cellSize = 1.0;
    Color background = defaultBackground;
    Look look;
    Rules rules;
    FirstPersonOverrides firstPerson; ///< The file calls it `walk`.
    std::optional<int> intendedMoves;
    std::optional<Framing> framing;                     ///< None: play and exports fit the whole level in.
    std::vector<Material> materials{defaultMaterial()}; ///< Never empty.
    std::vector<Piece> pieces;
    std::vector<Mirror> mirrors;
    std::optional<Cell> start;
    std::vector<Stage> stages;
    std::vector<Intent> intents;
    std::vector<GameType> types;
    std::vector<Prefab> prefabs;
    JsonText extras;
    UnknownKeys foreign; ///< What other formats need for their way back, each under its format's id.
    UnknownKeys unknown;

    bool walksFreely() const { return rules.walking == Walking::Free; }
    Turn openingView() const { return walksFreely() && rules.view ? rules.view->turn : Turn::None; }

    std::size_t bodyCount() const { return pieces.size() + mirrors.size(); }
    bool isPiece(BodyIndex index) const { return index < pieces.size(); }
    const Body& body(BodyIndex index) const;
    Body& body(BodyIndex index);
    /// The level must have it.
    const Body& body(Handle handle) const { return body(find(handle).value()); }
    Body& body(Handle handle) { return body(find(handle).value()); }
    const Mirror& mirror(BodyIndex index) const { return mirrors[index - pieces.size()]; }

    /// How the body rotates; null if it does not.
    const Rotate* rotateOf(BodyIndex index) const;
    bool isMover(BodyIndex index) const { return body(index).slide || rotateOf(index) != nullptr; }

    std::optional<BodyIndex> find(Handle handle) const;
    std::optional<BodyIndex> find(std::string_view id) const;

    /// Null if the handle names nothing of that kind.
    const Piece* findPiece(Handle handle) const;
    Piece* findPiece(Handle handle);
    /// The piece that is the one at `index` in another state of this level. It seldom has to search.
    const Piece* counterpartOf(const Level& other, BodyIndex index) const;
    const Mirror* findMirror(Handle handle) const;
    Mirror* findMirror(Handle handle);

    /// Appends the body under a new handle, and returns that.
    Handle add(Piece piece);
    Handle add(Mirror mirror);

    std::size_t blockCount() const;
    std::size_t cellCount() const;

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace sightline
