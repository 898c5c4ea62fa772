#pragma once

#include "level/Color.h"
#include "level/UnknownKeys.h"

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <variant>

namespace sightline {

/// As a file holds it. Its field tells what a text means, and it need not fit that field.
using FieldValue = std::variant<bool, double, std::string>;

/// By the fields' ids. One that is left out has its field's default.
using FieldValues = std::map<std::string, FieldValue>;

struct TypeField {
    enum class Kind : std::uint8_t {
        Number,
        Text,
        Flag,
        Color, ///< As "#rrggbb".
        Choice,
        Reference, ///< The id of a piece, mirror or fixture, or empty.
        Level,     ///< A level's path as its project lists it, or empty.
    };
    /// As files spell them.
    static constexpr std::array<std::string_view, 7> kindNames{"number", "text",      "flag", "color",
                                                               "choice", "reference", "level"};

    std::string id;
    Kind kind = Kind::Text;
    std::optional<FieldValue> usual; ///< The default, which fits.
    std::vector<std::string> choices;
    /// Set once it has been renamed, so that other levels can tell which of their values are its own.
    std::string firstId;
    UnknownKeys unknown;

    const std::string& lastingId() const { return firstId.empty() ? id : firstId; }

    friend bool operator==(const TypeField&, const TypeField&) = default;
};

/// A kind of fixture, or of piece, that the game defines. No rule reads it.
struct GameType {
    enum class Subject : std::uint8_t { Fixture, Piece };
    enum class Icon : std::uint8_t { Gem, Star, Sound, Camera, Note, Ring };
    static constexpr std::array<std::string_view, 2> subjectNames{"fixture", "piece"};
    static constexpr std::array<std::string_view, 6> iconNames{"gem",    "star", "sound",
                                                               "camera", "note", "ring"};

    std::string id;
    Subject subject = Subject::Fixture;
    Icon icon = Icon::Gem;
    Color color = Color::fromRgb(0x2aa198);
    bool mustBeReached = false; ///< Unless a fixture says otherwise.
    std::vector<TypeField> fields;
    std::string firstId; ///< As that of a field.
    std::string from;    ///< The project that it follows. Empty for the level's own.
    UnknownKeys unknown;

    const std::string& lastingId() const { return firstId.empty() ? id : firstId; }

    friend bool operator==(const GameType&, const GameType&) = default;
};

} // namespace sightline
