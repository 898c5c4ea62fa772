#include "level/GameValues.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sightline {

namespace {

using Kind = TypeField::Kind;

bool isColorCode(const std::string& text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

std::optional<double> numberIn(const FieldValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? 1 : 0;
    }
    const std::string text = textOf(value);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

const GameType* findType(std::span<const GameType> types, std::string_view id, GameType::Subject subject) {
    const auto found = std::ranges::find(types, id, &GameType::id);
    return found != types.end() && found->subject == subject ? &*found : nullptr;
}

const TypeField* findField(const GameType& type, std::string_view id) {
    const auto found = std::ranges::find(type.fields, id, &TypeField::id);
    return found != type.fields.end() ? &*found : nullptr;
}

const GameType* typeOf(const Level& level, const Fixture& fixture) {
    const OtherFixture* own = fixture.other();
    return own != nullptr ? findType(level.types, own->kind, GameType::Subject::Fixture) : nullptr;
}

const GameType* typeOf(const Level& level, const Piece& piece) {
    return findType(level.types, piece.type, GameType::Subject::Piece);
}

bool mustBeReached(const Level& level, const Fixture& fixture) {
    const GameType* type = typeOf(level, fixture);
    return fixture.other() != nullptr &&
           fixture.other()->mustBeReached.value_or(type != nullptr && type->mustBeReached);
}

std::vector<FixtureOnPiece> gameFixturesOf(const Level& level) {
    std::vector<FixtureOnPiece> all = fixturesOf(level);
    std::erase_if(all, [](const FixtureOnPiece& found) { return found.fixture->other() == nullptr; });
    return all;
}

bool fits(const FieldValue& value, const TypeField& field) {
    const std::string* text = std::get_if<std::string>(&value);
    switch (field.kind) {
    case Kind::Number:
        return std::holds_alternative<double>(value) && std::isfinite(std::get<double>(value));
    case Kind::Flag:
        return std::holds_alternative<bool>(value);
    case Kind::Color:
        return text != nullptr && isColorCode(*text);
    case Kind::Choice:
        return text != nullptr && std::ranges::count(field.choices, *text) > 0;
    case Kind::Text:
    case Kind::Reference:
    case Kind::Level:
        break;
    }
    return text != nullptr;
}

std::optional<FieldValue> converted(const FieldValue& value, const TypeField& field) {
    const std::string text = textOf(value);
    const std::optional<double> number = numberIn(value);
    FieldValue tried = text;
    if (field.kind == Kind::Number && number) {
        tried = *number;
    } else if (field.kind == Kind::Flag &&
               (text == "true" || text == "false" || number == 0 || number == 1)) {
        tried = text == "true" || number == 1;
    }
    return fits(tried, field) ? std::optional(tried) : std::nullopt;
}

std::string textOf(const FieldValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        std::array<char, 32> digits{};
        // The shortest form would spell 100000 as 1e+05.
        const bool isWhole = std::abs(*number) < 1e15 && *number == std::round(*number);
        return isWhole ? std::to_string(std::llround(*number))
                       : std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), *number).ptr);
    }
    const bool* flag = std::get_if<bool>(&value);
    return flag == nullptr ? std::get<std::string>(value) : *flag ? "true" : "false";
}

FieldValue defaultOf(const TypeField& field) {
    if (field.usual) {
        return *field.usual;
    }
    return field.kind == Kind::Number                             ? FieldValue(0.0)
           : field.kind == Kind::Flag                             ? FieldValue(false)
           : field.kind == Kind::Color                            ? FieldValue("#ffffff")
           : field.kind == Kind::Choice && !field.choices.empty() ? FieldValue(field.choices.front())
                                                                  : FieldValue("");
}

FieldValue valueOf(const FieldValues& values, const TypeField& field) {
    const auto found = values.find(field.id);
    return found != values.end() && fits(found->second, field) ? found->second : defaultOf(field);
}

FieldValues valuesForTheGame(const FieldValues& values, const GameType* type) {
    if (type == nullptr) {
        return values;
    }
    FieldValues all;
    for (const TypeField& field : type->fields) {
        all[field.id] = valueOf(values, field);
    }
    return all;
}

std::vector<GameType> typesUsedBy(const Level& user, std::span<const GameType> types) {
    std::set<const GameType*> used;
    forEachValueOwner(user, [&](ValueOwner owner, const std::string& id, const FieldValues& /*values*/) {
        used.insert(findType(types, id, subjectOf(owner)));
    });
    std::vector<GameType> copies;
    std::ranges::copy_if(types, std::back_inserter(copies),
                         [&](const GameType& type) { return used.contains(&type); });
    return copies;
}

} // namespace sightline
