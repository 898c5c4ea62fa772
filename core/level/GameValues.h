#pragma once

#include "level/Wiring.h"

#include <span>

// What the fields of a game's own types hold, on pieces and fixtures.
namespace sightline {

// Null if there is none.
const GameType* findType(std::span<const GameType> types, std::string_view id, GameType::Subject subject);
const TypeField* findField(const GameType& type, std::string_view id);
const GameType* typeOf(const Level& level, const Fixture& fixture);
const GameType* typeOf(const Level& level, const Piece& piece);

bool mustBeReached(const Level& level, const Fixture& fixture);

/// The fixtures that are neither plates, doors nor props.
std::vector<FixtureOnPiece> gameFixturesOf(const Level& level);

bool fits(const FieldValue& value, const TypeField& field);
/// The value in the form that the field takes, such as 5 for "5" or "05". None if it has no such form.
std::optional<FieldValue> converted(const FieldValue& value, const TypeField& field);
std::string textOf(const FieldValue& value);

FieldValue defaultOf(const TypeField& field);
/// The default stands in for a value that is left out or does not fit.
FieldValue valueOf(const FieldValues& values, const TypeField& field);
/// What the game gets: the value of each field. Without a type, they stay as they are.
FieldValues valuesForTheGame(const FieldValues& values, const GameType* type);

/// A piece or a fixture, as something that holds values.
using ValueOwner = std::variant<Handle, FixtureHandle>;

constexpr GameType::Subject subjectOf(ValueOwner owner) {
    return std::holds_alternative<Handle>(owner) ? GameType::Subject::Piece : GameType::Subject::Fixture;
}

/// Calls `visit(ValueOwner, std::string& type, FieldValues&)` for each piece with a type or values, and for
/// each of the game's fixtures. The level may be const or not.
void forEachValueOwner(auto& level, auto&& visit) {
    for (auto& piece : level.pieces) {
        if (!piece.type.empty() || !piece.values.empty()) {
            visit(ValueOwner(piece.handle), piece.type, piece.values);
        }
        for (auto& fixture : piece.fixtures) {
            if (auto* own = fixture.other()) {
                visit(ValueOwner(fixture.handle), own->kind, own->values);
            }
        }
    }
}

/// Calls `visit(ValueOwner, const TypeField&, std::string)` for what each field of that kind names, be it by
/// default.
void forEachNameIn(const Level& level, TypeField::Kind kind, auto&& visit) {
    forEachValueOwner(level, [&](ValueOwner owner, const std::string& id, const FieldValues& values) {
        const GameType* type = findType(level.types, id, subjectOf(owner));
        for (const TypeField& field : type != nullptr ? type->fields : std::span<const TypeField>()) {
            if (const std::string name = textOf(valueOf(values, field));
                field.kind == kind && !name.empty()) {
                visit(owner, field, name);
            }
        }
    });
}

/// Calls `visit(ValueOwner, const TypeField&, std::string&)` for each text in a field of that kind. The types
/// are apart from the level, since a prefab's content has none of its own.
void forEachTextIn(auto& level, std::span<const GameType> types, TypeField::Kind kind, auto&& visit) {
    forEachValueOwner(level, [&](ValueOwner owner, const std::string& id, auto& values) {
        const GameType* type = findType(types, id, subjectOf(owner));
        for (auto& [name, value] : values) {
            const TypeField* field = type != nullptr ? findField(*type, name) : nullptr;
            if (auto* text = std::get_if<std::string>(&value); text && field && field->kind == kind) {
                visit(owner, *field, *text);
            }
        }
    });
}

/// Those of the level's types that something in `user` has.
std::vector<GameType> typesUsedBy(const Level& user, std::span<const GameType> types);

} // namespace sightline
