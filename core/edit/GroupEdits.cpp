#include "edit/GroupEdits.h"

#include "level/Instances.h"

#include <span>

namespace sightline {

std::set<Handle> membersOf(const Level& level, const std::string& group) {
    std::set<Handle> members;
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        if (level.body(index).group == group) {
            members.insert(level.body(index).handle);
        }
    }
    return members;
}

std::string unusedGroupName(const Level& level) {
    for (int number = 1;; ++number) {
        if (std::string name = "Group " + std::to_string(number); membersOf(level, name).empty()) {
            return name;
        }
    }
}

void putInGroup(Level& level, const std::set<Handle>& bodies, const std::string& group) {
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        if (Body& body = level.body(index); bodies.contains(body.handle)) {
            body.group = group;
        }
    }
}

void renameGroup(Level& level, const std::string& group, const std::string& name) {
    if (name != group && !membersOf(level, name).empty()) {
        throw EditRefused("another group is called \"" + name + "\"");
    }
    putInGroup(level, membersOf(level, group), name);
    if (Prefab* prefab = prefabOfGroup(level, group)) {
        instanceIn(*prefab, group)->group = name;
    }
}

void forgetPartsOutsideInstances(Level& level) {
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        if (prefabOfGroup(level, level.body(index).group) != nullptr) {
            continue;
        }
        level.body(index).part.clear();
        for (Fixture& fixture : level.isPiece(index) ? level.pieces[index].fixtures : std::span<Fixture>()) {
            fixture.part.clear();
        }
    }
}

} // namespace sightline
