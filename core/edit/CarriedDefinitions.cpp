#include "edit/CarriedDefinitions.h"

#include "edit/GroupEdits.h"
#include "edit/TypeEdits.h"
#include "level/Instances.h"

namespace sightline {

namespace {

/// Of those that are in none of the excerpt's instances. They must not slip into one of the level's.
void loosenOthers(Level& excerpt, const Level& level) {
    for (BodyIndex index = 0; index < excerpt.bodyCount(); ++index) {
        if (Body& body = excerpt.body(index);
            prefabOfGroup(level, body.group) != nullptr && prefabOfGroup(excerpt, body.group) == nullptr) {
            body.group.clear();
        }
    }
    forgetPartsOutsideInstances(excerpt);
}

Prefab& homeFor(Prefab prefab, Level& level) {
    prefab.instances.clear();
    const std::string id = numberedUnless(prefab.id, [&](const std::string& name) {
        const Prefab* namesake = findById(level.prefabs, name);
        return namesake != nullptr && !isSameContent(*namesake->content, *prefab.content);
    });
    if (std::exchange(prefab.id, id) != id) {
        prefab.from.clear();
    }
    Prefab* known = findById(level.prefabs, id);
    return known != nullptr ? *known : level.prefabs.emplace_back(std::move(prefab));
}

} // namespace

void addDefinitions(Level& excerpt, const Level& level) {
    excerpt.types = typesUsedBy(excerpt, level.types);
    for (Prefab prefab : level.prefabs) {
        std::erase_if(prefab.instances, [&](const Instance& instance) {
            return membersOf(excerpt, instance.group) != membersOf(level, instance.group);
        });
        if (!prefab.instances.empty()) {
            excerpt.prefabs.push_back(std::move(prefab));
        }
    }
    loosenOthers(excerpt, level);
}

void takeDefinitions(Level& level, Level& excerpt, Offset shift) {
    for (const GameType& type : std::vector(excerpt.types)) {
        const GameType* known = findByLastingId(level.types, type.lastingId());
        if (known != nullptr && known->subject == type.subject) {
            defineType(excerpt, *known); // Its values follow the renames since it was copied.
        } else if (known == nullptr && findById(level.types, type.id) == nullptr) {
            level.types.push_back(type);
        }
    }
    loosenOthers(excerpt, level);
    for (Prefab& prefab : excerpt.prefabs) {
        Prefab& home = homeFor(prefab, level);
        for (Instance& instance : prefab.instances) {
            const std::set<Handle> members = membersOf(excerpt, instance.group);
            const auto isTaken = [&](const std::string& name) {
                return !membersOf(level, name).empty() || prefabOfGroup(level, name) != nullptr ||
                       (name != instance.group && !membersOf(excerpt, name).empty());
            };
            instance.group = isTaken(instance.group) ? numberedUnless(home.id, isTaken) : instance.group;
            putInGroup(excerpt, members, instance.group);
            home.instances.push_back({instance.group, Isometry::shift(shift) * instance.frame});
        }
    }
}

void redirectReferences(Level& level, const Level& excerpt, const Rewiring& rewiring) {
    if (excerpt.types.empty()) {
        return;
    }
    std::map<std::string, std::string> ids;
    std::set<ValueOwner> copies;
    for (const auto& [own, copy] : rewiring.bodies) {
        if (!isStandIn(excerpt.body(own))) {
            ids[excerpt.body(own).id] = level.body(copy).id;
            copies.insert(copy);
        }
    }
    for (const auto& [own, copy] : rewiring.fixtures) {
        ids[findFixture(excerpt, own).value().fixture->id] = findFixture(level, copy).value().fixture->id;
        copies.insert(copy);
    }
    forEachTextIn(level, level.types, TypeField::Kind::Reference,
                  [&](ValueOwner owner, const TypeField& /*field*/, std::string& id) {
                      if (copies.contains(owner) && ids.contains(id)) {
                          id = ids[id];
                      }
                  });
}

} // namespace sightline
