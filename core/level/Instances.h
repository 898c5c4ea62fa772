#pragma once

#include "level/Level.h"

#include <algorithm>

// Finding a level's prefabs and their instances. Each `level` may be const or not.
namespace sightline {

/// In a list of prefabs, types or materials. Null if there is none.
auto* findById(auto& items, std::string_view id) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == id; });
    return found != items.end() ? &*found : nullptr;
}

/// Null if the group is none of its instances.
auto* instanceIn(auto& prefab, std::string_view group) {
    const auto found = std::ranges::find(prefab.instances, group, &Instance::group);
    return found != prefab.instances.end() ? &*found : nullptr;
}

/// The prefab of which the group is an instance. Null if it is none.
auto* prefabOfGroup(auto& level, std::string_view group) {
    const auto found = std::ranges::find_if(
        level.prefabs, [&](const Prefab& prefab) { return instanceIn(prefab, group) != nullptr; });
    return found != level.prefabs.end() ? &*found : nullptr;
}

/// Whether two prefabs' contents are the same but for how their materials look, which each level decides.
bool isSameContent(Level one, Level other);

/// `wanted` unless that `isTaken`, and otherwise with the lowest free number: "lift-2".
std::string numberedUnless(const std::string& wanted, const auto& isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = wanted + "-" + std::to_string(number);
    }
    return name;
}

} // namespace sightline
