#include "edit/TypeEdits.h"

#include "level/Instances.h"

#include <unordered_map>

namespace sightline {

namespace {

/// A text such as "007" stays one, since 7 would not lead back to it.
FieldValue withoutLoss(const FieldValue& value, const TypeField& field) {
    const FieldValue fitted = converted(value, field).value_or(value);
    return std::holds_alternative<std::string>(value) && textOf(fitted) != textOf(value) ? value : fitted;
}

FieldValues migrated(FieldValues values, const GameType& was, const GameType& is) {
    FieldValues moved;
    std::set<std::string> spokenFor;
    for (const TypeField& field : is.fields) {
        const auto earlier = std::ranges::find(was.fields, field.lastingId(), &TypeField::lastingId);
        if (earlier == was.fields.end()) {
            continue;
        }
        spokenFor.insert(field.id);
        if (const auto value = values.extract(earlier->id)) {
            moved[field.id] = withoutLoss(value.mapped(), field);
        }
    }
    // What has no field any more must not pass for the value of one that has taken its name.
    for (auto& [name, value] : values) {
        const auto isTaken = [&](const std::string& id) {
            return spokenFor.contains(id) || moved.contains(id);
        };
        moved[numberedUnless(name, isTaken)] = std::move(value);
    }
    return moved;
}

/// Calls `edit(Level&)` for the level, and for each prefab's content.
void editWithPrefabs(Level& level, const std::function<void(Level&)>& edit) {
    edit(level);
    for (Prefab& prefab : level.prefabs) {
        edit(prefab.content.edit());
    }
}

bool isInUse(const Level& level, const GameType& type) {
    const auto uses = [&](const Level& user) { return !typesUsedBy(user, {&type, 1}).empty(); };
    return uses(level) ||
           std::ranges::any_of(level.prefabs, [&](const Prefab& prefab) { return uses(*prefab.content); });
}

} // namespace

void defineType(Level& level, const GameType& type) {
    GameType* known = findByLastingId(level.types, type.lastingId());
    if (known == nullptr) {
        level.types.push_back(type);
    } else if (const GameType was = std::exchange(*known, type); was.subject == type.subject) {
        editWithPrefabs(level, [&](Level& user) {
            forEachValueOwner(user, [&](ValueOwner owner, std::string& id, FieldValues& values) {
                if (id == was.id && subjectOf(owner) == was.subject) {
                    id = type.id;
                    values = migrated(std::move(values), was, type);
                }
            });
        });
    } else if (isInUse(level, was)) {
        throw EditRefused('"' + was.id + "\" is in use as a type of " +
                          std::string(GameType::subjectNames[static_cast<std::size_t>(was.subject)]));
    }
    require(validateTypes(level.types));
}

void removeType(Level& level, const std::string& id) {
    if (const GameType* type = findById(level.types, id); type != nullptr && isInUse(level, *type)) {
        throw EditRefused("something in the level or in its prefabs still has the type \"" + id + '"');
    }
    std::erase_if(level.types, [&](const GameType& type) { return type.id == id; });
}

void forEachMisfitValue(
    const Level& level,
    const std::function<void(ValueOwner, const FieldValues::value_type&, const TypeField*)>& visit) {
    forEachValueOwner(level, [&](ValueOwner owner, const std::string& id, const FieldValues& values) {
        const GameType* type = findType(level.types, id, subjectOf(owner));
        for (const auto& entry : type != nullptr ? values : FieldValues()) {
            if (const TypeField* field = findField(*type, entry.first);
                field == nullptr || !fits(entry.second, *field)) {
                visit(owner, entry, field);
            }
        }
    });
}

std::size_t misfitValuesIn(const Level& level) {
    std::size_t count = 0;
    forEachMisfitValue(level, [&](const auto&... /*misfit*/) { ++count; });
    return count;
}

void followRenames(const Level& before, Level& after) {
    if (after.types.empty()) {
        return;
    }
    std::unordered_map<std::string_view, ValueOwner> earlier;
    for (BodyIndex body = 0; body < before.bodyCount(); ++body) {
        earlier[before.body(body).id] = before.body(body).handle;
    }
    forEachFixture(before, [&](const Fixture& fixture) { earlier[fixture.id] = fixture.handle; });
    const auto follow = [&](ValueOwner /*owner*/, const TypeField& /*field*/, std::string& id) {
        const auto named = earlier.find(id);
        if (named == earlier.end() || after.find(id) || findFixture(after, id)) {
            return;
        }
        if (const Handle* body = std::get_if<Handle>(&named->second)) {
            id = after.find(*body) ? after.body(*body).id : id;
        } else if (const auto found = findFixture(after, std::get<FixtureHandle>(named->second))) {
            id = found->fixture->id;
        }
    };
    forEachTextIn(after, after.types, TypeField::Kind::Reference, follow);
}

void renameLevelIn(Level& level, const std::string& from, const std::string& to) {
    editWithPrefabs(level, [&](Level& user) {
        forEachTextIn(user, level.types, TypeField::Kind::Level,
                      [&](ValueOwner /*owner*/, const TypeField& /*field*/, std::string& path) {
                          path = path == from ? to : path;
                      });
    });
    for (GameType& type : level.types) {
        for (TypeField& field : type.fields) {
            if (field.kind == TypeField::Kind::Level && field.usual == FieldValue(from)) {
                field.usual = to;
            }
        }
    }
}

} // namespace sightline
