#pragma once

#include "level/Level.h"

// What makes a level well formed. Readers and the editor's tools ask here before they change one.
namespace sightline {

/// Why something is not allowed, as a phrase for the designer. Empty if it is allowed.
using Refusal = std::optional<std::string>;

/// The things that a level may hold only so many of.
enum class Counted : std::uint8_t {
    Cells,
    Pieces,
    Mirrors,
    Stages,
    Materials,
    Fixtures,
    Plates,
    Intents,
    Types,
    Prefabs
};

/// Whether a level may hold `count` of them.
Refusal validateCount(Counted what, std::size_t count);

/// Whether a coordinate, or each coordinate of a cell, is within the limit.
Refusal validateCoordinate(double coordinate);
Refusal validateCell(Cell cell);

/// Whether the id is free among the level's pieces, mirrors and fixtures, leaving out `renamed`.
Refusal validateId(const Level& level, std::string_view id, std::optional<Handle> renamed = std::nullopt);

Refusal validateSlide(const Slide& slide);
Refusal validateRotate(const Rotate& rotate);
Refusal validateView(const TurningView& view);
Refusal validateBlock(const Block& block);
Refusal validateFraming(const Framing& framing);
Refusal validateMist(const Mist& mist);
Refusal validateWater(const Water& water);
Refusal validateGlow(double glow);
Refusal validateFirstPerson(const Level& level);

/// The body's own fields: neither its id nor its blocks.
Refusal validatePiece(const Piece& piece);
Refusal validateMirror(const Mirror& mirror);

/// Whether the change fits its subject.
Refusal validateChange(const Level& level, const Change& change);

/// Whether the body's gear, if it has one, fits it and the mover that it names.
Refusal validateGear(const Level& level, BodyIndex body);

/// Whether the fixture is on one of the piece's cells.
Refusal validateFixturePlace(const Piece& piece, const Fixture& fixture);

/// Whether a prop can sit so on that side.
Refusal validateProp(const Level& level, const Prop& prop, Side side);

/// Whether the fixture that a door names can be at its other end. Null is none.
Refusal validateDoorTarget(const Fixture& door, const Fixture* target);

Refusal validateGoalCarrier(const Level& level, Handle carrier);

/// Whether the seat is on one of its piece's cells.
Refusal validateSeat(const Level& level, const Seat& seat);

/// Whether the level has what the deed names, and that is of a kind to which it can be done.
Refusal validateDeed(const Level& level, const Deed& deed);
Refusal validateIntent(const Level& level, const Intent& intent);

Refusal validateField(const TypeField& field);
Refusal validateType(const GameType& type);
Refusal validateTypes(const std::vector<GameType>& types);
/// Their ids and their instances, but not their content.
Refusal validatePrefabs(const std::vector<Prefab>& prefabs);

/// All of the above, for every part of the level but its blocks.
Refusal validateOutline(const Level& level);

/// The same with each block.
Refusal validateLevel(const Level& level);

} // namespace sightline
