#include "level/GameValues.h"
#include "level/Limits.h"
#include "level/Validation.h"

#include <algorithm>
#include <functional>

// The part of validation that concerns a game's own types and prefabs.
namespace sightline {

namespace {

/// `what` is such as "two fields".
Refusal validateDistinct(const auto& items, auto&& nameOf, const std::string& what) {
    std::set<std::string_view> names;
    const auto second = std::ranges::find_if(
        items, [&](const std::string& name) { return !names.insert(name).second; }, nameOf);
    return second != items.end() ? Refusal(what + " \"" + std::invoke(nameOf, *second) + '"') : Refusal();
}

bool isBuiltInKind(std::string id) {
    std::erase_if(id, [](unsigned char letter) { return std::isspace(letter) != 0; });
    std::ranges::transform(id, id.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return id == "plate" || id == "door" || id == "prop";
}

} // namespace

Refusal validateField(const TypeField& field) {
    if (field.id.empty()) {
        return "a field needs a name";
    }
    if (field.kind == TypeField::Kind::Choice && field.choices.empty()) {
        return "the field \"" + field.id + "\" is a choice, and has nothing to choose from";
    }
    if (field.usual && !fits(*field.usual, field)) {
        return "the default of \"" + field.id + "\" does not fit a field of the type " +
               std::string(TypeField::kindNames[static_cast<std::size_t>(field.kind)]);
    }
    return validateDistinct(field.choices, std::identity(), "two choices are called");
}

Refusal validateType(const GameType& type) {
    if (type.id.empty() || isBuiltInKind(type.id)) {
        return type.id.empty() ? "a type needs a name" : '"' + type.id + "\" is one of Sightline's own kinds";
    }
    if (type.fields.size() > limits::fieldsPerType) {
        return "the type is over the limit of " + std::to_string(limits::fieldsPerType) + " fields";
    }
    for (const TypeField& field : type.fields) {
        if (Refusal refusal = validateField(field)) {
            return refusal;
        }
    }
    const Refusal refusal = validateDistinct(type.fields, &TypeField::id, "two fields are called");
    return refusal ? refusal : validateDistinct(type.fields, &TypeField::lastingId, "two fields began as");
}

Refusal validateTypes(const std::vector<GameType>& types) {
    for (const GameType& type : types) {
        if (Refusal refusal = validateType(type)) {
            return refusal;
        }
    }
    Refusal refusal = validateCount(Counted::Types, types.size());
    refusal = refusal ? refusal : validateDistinct(types, &GameType::id, "two types are called");
    return refusal ? refusal : validateDistinct(types, &GameType::lastingId, "two types began as");
}

Refusal validatePrefabs(const std::vector<Prefab>& prefabs) {
    std::vector<std::string> groups;
    for (const Prefab& prefab : prefabs) {
        std::ranges::transform(prefab.instances, std::back_inserter(groups), &Instance::group);
        if (prefab.id.empty() || prefab.content->bodyCount() == 0) {
            return prefab.id.empty() ? "a prefab needs a name"
                                     : "the prefab \"" + prefab.id + "\" has no piece or mirror";
        }
    }
    if (std::ranges::count(groups, "") > 0) {
        return "an instance of a prefab needs a name";
    }
    Refusal refusal = validateCount(Counted::Prefabs, prefabs.size());
    refusal = refusal ? refusal : validateDistinct(prefabs, &Prefab::id, "two prefabs are called");
    return refusal ? refusal : validateDistinct(groups, std::identity(), "two instances are the group");
}

} // namespace sightline
