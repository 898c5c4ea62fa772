#include "native/TypesJson.h"

#include "FormatError.h"
#include "level/GameValues.h"
#include "text/ColorText.h"
#include "json/ExpectLevelTypes.h"
#include "json/ExpectRecord.h"
#include "json/JsonReader.h"

namespace sightline {

namespace {

using namespace expect;

Target fieldValue(Sink<FieldValue> sink) {
    return scalar("a number, a text, true or false", [sink = std::move(sink)](const JsonScalar& value) {
        using Kind = JsonScalar::Kind;
        sink(value.kind == Kind::Number    ? FieldValue(value.number)
             : value.kind == Kind::Boolean ? FieldValue(value.text == "true")
                                           : FieldValue(std::string(value.text)));
        return value.kind != Kind::Null;
    });
}

template <typename Enum>
Target oneOf(std::span<const std::string_view> names, Enum& chosen) {
    return word({names.begin(), names.end()},
                [&chosen](std::size_t index) { chosen = static_cast<Enum>(index); });
}

template <typename Enum>
std::string_view spellingOf(Enum chosen, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(chosen)];
}

void spellOutColor(std::string& text) {
    if (const std::optional<Color> color = parseColor(text)) {
        text = hexOf(*color);
    }
}

void writeValue(JsonWriter& out, const FieldValue& value) {
    std::holds_alternative<std::string>(value) ? out.text(textOf(value)) : out.json(textOf(value));
}

void writeField(JsonWriter& out, const TypeField& field) {
    out.openObject();
    out.key("id").text(field.id);
    out.key("type").text(spellingOf(field.kind, TypeField::kindNames));
    if (!field.choices.empty()) {
        out.key("choices").openList();
        std::ranges::for_each(field.choices, [&](const std::string& choice) { out.text(choice); });
        out.close();
    }
    if (field.usual) {
        writeValue(out.key("default"), *field.usual);
    }
    out.textUnlessEmpty("firstId", field.firstId);
    out.members(field.unknown);
    out.close();
}

void writeType(JsonWriter& out, const GameType& type) {
    out.openObject();
    out.key("id").text(type.id);
    out.key("for").text(spellingOf(type.subject, GameType::subjectNames));
    out.key("icon").text(spellingOf(type.icon, GameType::iconNames));
    out.key("color").text(hexOf(type.color));
    if (type.mustBeReached) {
        out.key("mustReach").boolean(true);
    }
    out.textUnlessEmpty("firstId", type.firstId);
    out.textUnlessEmpty("from", type.from);
    out.members(type.unknown);
    if (!type.fields.empty()) {
        out.key("fields").openList(JsonWriter::Layout::LinePerItem);
        std::ranges::for_each(type.fields, [&](const TypeField& field) { writeField(out, field); });
        out.close();
    }
    out.close();
}

} // namespace

std::vector<GameType> readTypes(JsonReader& json) {
    std::vector<GameType> types;
    GameType type;
    TypeField field;
    const auto addField = [&] {
        if (field.usual && field.kind == TypeField::Kind::Color &&
            std::holds_alternative<std::string>(*field.usual)) {
            spellOutColor(std::get<std::string>(*field.usual));
        }
        enforce(validateField(field));
        type.fields.push_back(std::exchange(field, {}));
    };
    const Target fieldTarget = record(
        json,
        {{"id", text(field.id), Need::Required},
         {"type", oneOf(TypeField::kindNames, field.kind), Need::Required},
         {"choices", list(text([&](std::string choice) { field.choices.push_back(std::move(choice)); }))},
         {"default", fieldValue(field.usual)},
         {"firstId", text(field.firstId)}},
        keepIn(field.unknown), addField);
    const Target typeTarget = record(json,
                                     {{"id", text(type.id), Need::Required},
                                      {"for", oneOf(GameType::subjectNames, type.subject)},
                                      {"icon", oneOf(GameType::iconNames, type.icon)},
                                      {"color", color(type.color)},
                                      {"mustReach", boolean(type.mustBeReached)},
                                      {"firstId", text(type.firstId)},
                                      {"from", text(type.from)},
                                      {"fields", list(fieldTarget)}},
                                     keepIn(type.unknown), [&] {
                                         enforce(validateCount(Counted::Types, types.size() + 1));
                                         enforce(validateType(type));
                                         types.push_back(std::exchange(type, {}));
                                     });
    json.readRootMember("types", *list(typeTarget, [&] { enforce(validateTypes(types)); }));
    return types;
}

Target expectValues(FieldValues& values) {
    return dictionary([&values](const std::string& key) {
        return fieldValue([&values, key](FieldValue value) { values[key] = std::move(value); });
    });
}

void spellOutColors(Level& user, std::span<const GameType> types) {
    forEachTextIn(
        user, types, TypeField::Kind::Color,
        [](ValueOwner /*owner*/, const TypeField& /*field*/, std::string& text) { spellOutColor(text); });
}

void writeTypes(JsonWriter& out, const std::vector<GameType>& types) {
    if (!types.empty()) {
        out.key("types").openList(JsonWriter::Layout::LinePerItem);
        std::ranges::for_each(types, [&](const GameType& type) { writeType(out, type); });
        out.close();
    }
}

void writeValues(JsonWriter& out, const FieldValues& values) {
    if (!values.empty()) {
        out.key("values").openObject();
        for (const auto& [id, value] : values) {
            writeValue(out.key(id), value);
        }
        out.close();
    }
}

} // namespace sightline
