#include "prefabs/PrefabEdits.h"

#include "edit/Attachments.h"
#include "edit/BodyEdits.h"
#include "edit/GroupEdits.h"
#include "edit/PieceEdits.h"
#include "edit/Selecting.h"
#include "level/GameValues.h"
#include "level/Instances.h"
#include "prefabs/InstanceContent.h"
#include "prefabs/InstanceRenewal.h"

namespace sightline {

namespace {

void takeIdsAsParts(Level& level, const std::set<Handle>& bodies) {
    for (const Handle body : bodies) {
        level.body(body).part = level.body(body).id;
        if (Piece* piece = level.findPiece(body)) {
            std::ranges::for_each(piece->fixtures, [](Fixture& fixture) { fixture.part = fixture.id; });
        }
    }
}

/// What is split off a fixed piece has that one's name and origin, which would mean nothing in another level.
void standAlone(Level& level, Handle handle, const std::string& name) {
    if (!level.isMover(level.find(handle).value())) {
        renameBody(level, handle, unusedId(level, name));
        movePivot(level, handle, Turn::None, level.findPiece(handle)->blocks.bounds().value().min - Cell{});
    }
}

/// A quick look, which visits no block that the two share.
bool isUntouched(const Level& before, const Level& after, const std::string& group) {
    const std::set<Handle> members = membersOf(after, group);
    const auto isSame = [](const auto* was, const auto* is) { return was ? is && *was == *is : !is; };
    const auto isLikeNamed = [](const Material& was, const Material& is) {
        return was.id == is.id && was.isLadder == is.isLadder;
    };
    return members == membersOf(before, group) &&
           std::ranges::mismatch(before.materials, after.materials, isLikeNamed).in1 ==
               before.materials.end() &&
           std::ranges::all_of(members, [&](Handle member) {
               return isSame(before.findPiece(member), after.findPiece(member)) &&
                      isSame(before.findMirror(member), after.findMirror(member));
           });
}

/// None if the edit has left it as the prefab has it, or has only moved it.
std::optional<Level> editedContentOf(const Level& before, const Level& after, const Prefab& prefab,
                                     Instance& instance) {
    const Prefab* earlier = findById(before.prefabs, prefab.id);
    const Instance* was = earlier != nullptr ? instanceIn(*earlier, instance.group) : nullptr;
    // An edit that has changed the prefab itself has seen to its instances.
    if (was == nullptr || earlier->content != prefab.content || isUntouched(before, after, instance.group)) {
        return std::nullopt;
    }
    Level content = contentOf(after, instance);
    const Level formerly = contentOf(before, *was);
    if (isSameContent(content, formerly) || isSameContent(content, *prefab.content)) {
        return std::nullopt;
    }
    if (formerly.bodyCount() > 0) {
        Instance shifted = instance;
        shifted.frame = instance.frame * Isometry::shift(content.body(0).at - formerly.body(0).at);
        if (shifted != instance && isSameContent(contentOf(after, shifted), formerly)) {
            instance = shifted;
            return std::nullopt;
        }
    }
    return content;
}

void followInstancesOf(const Level& before, Level& after, Prefab& prefab) {
    std::optional<Level> content;
    std::set<std::string> edited;
    for (Instance& instance : prefab.instances) {
        namePartsOf(after, instance);
        if (std::optional<Level> own = editedContentOf(before, after, prefab, instance)) {
            if (content && !isSameContent(*content, *own)) {
                throw EditRefused("that would change \"" + *edited.begin() + "\" and \"" + instance.group +
                                  "\" in different ways, and they are linked; edit one, or unlink one");
            }
            content = std::move(own);
            edited.insert(instance.group);
        }
    }
    if (!content) {
        return;
    }
    prefab.content.edit() = *content;
    for (const Instance& instance : prefab.instances) {
        if (!edited.contains(instance.group)) {
            renewInstance(after, instance, *content);
        }
    }
    removeAttachmentsWithoutACell(after);
}

} // namespace

void requireNoInstanceIn(const Level& level, const Selection& selection) {
    if (const std::set<std::string> groups = instancesIn(level, selection); !groups.empty()) {
        throw EditRefused('"' + *groups.begin() + "\" is an instance of a prefab; unlink it first");
    }
}

std::string makePrefab(Draft& draft, const std::string& name) {
    Level& level = draft.level;
    requireNoInstanceIn(level, draft.selection);
    std::set<Handle> members = draft.selection.bodies;
    if (!draft.selection.blocks.empty()) {
        draft.selection.bodies.clear();
        splitSelection(draft);
        for (const Handle piece : draft.selection.bodies) {
            standAlone(level, piece, name);
        }
        members.merge(draft.selection.bodies);
    }
    draft.selection = {.bodies = members};
    const std::optional<CellBox> bounds = boundsOf(level, openingArrangement(level), draft.selection);
    if (!bounds) {
        throw EditRefused("select what the prefab is to hold");
    }
    const std::string id = numberedUnless(
        name, [&](const std::string& tried) { return findById(level.prefabs, tried) != nullptr; });
    const auto isTaken = [&](const std::string& group) {
        return !std::ranges::includes(members, membersOf(level, group));
    };
    const Instance instance{numberedUnless(id, isTaken), Isometry::shift(bounds->min - Cell{})};
    putInGroup(level, members, instance.group);
    takeIdsAsParts(level, members);
    namePartsOf(level, instance);
    Prefab prefab{.id = id, .instances = {instance}};
    prefab.content.edit() = contentOf(level, instance);
    level.prefabs.push_back(std::move(prefab));
    return id;
}

Level excerptOfPrefab(Prefab prefab, std::span<const GameType> types) {
    Level excerpt = *prefab.content;
    const std::set<Handle> members = membersOf(excerpt, {});
    takeIdsAsParts(excerpt, members);
    putInGroup(excerpt, members, prefab.id);
    excerpt.types = typesUsedBy(excerpt, types);
    prefab.instances = {{.group = prefab.id}};
    excerpt.prefabs = {std::move(prefab)};
    return excerpt;
}

std::set<std::string> instancesIn(const Level& level, const Selection& selection) {
    std::set<std::string> groups;
    if (level.prefabs.empty()) {
        return groups;
    }
    std::set<Handle> bodies = grownToWholePieces(selection).bodies;
    if (const auto found = selection.fixture ? findFixture(level, *selection.fixture) : std::nullopt) {
        bodies.insert(level.pieces[found->piece].handle);
    }
    for (const Handle body : bodies) {
        if (const std::string& group = level.body(body).group; prefabOfGroup(level, group) != nullptr) {
            groups.insert(group);
        }
    }
    return groups;
}

void unlinkInstance(Level& level, const std::string& group) {
    if (Prefab* prefab = prefabOfGroup(level, group)) {
        std::erase_if(prefab->instances, [&](const Instance& instance) { return instance.group == group; });
    }
    forgetPartsOutsideInstances(level);
}

void removePrefab(Level& level, const std::string& id) {
    std::erase_if(level.prefabs, [&](const Prefab& prefab) { return prefab.id == id; });
    forgetPartsOutsideInstances(level);
}

void renamePrefab(Level& level, const std::string& id, const std::string& name) {
    if (Prefab* prefab = findById(level.prefabs, id); prefab != nullptr && name != id) {
        prefab->id = name;
        prefab->from.clear(); // The project knows it by the name that it had.
    }
    require(validatePrefabs(level.prefabs));
}

void definePrefab(Level& level, Prefab prefab) {
    Prefab* known = findById(level.prefabs, prefab.id);
    if (known == nullptr) {
        prefab.instances.clear();
        level.prefabs.push_back(std::move(prefab));
        return;
    }
    known->from = prefab.from;
    if (isSameContent(*known->content, *prefab.content)) {
        return;
    }
    known->content = prefab.content;
    for (const Instance& instance : known->instances) {
        namePartsOf(level, instance);
        renewInstance(level, instance, *prefab.content);
    }
    removeAttachmentsWithoutACell(level);
}

void followInstances(const Level& before, Level& after) {
    if (after.prefabs.empty()) {
        return;
    }
    for (Prefab& prefab : after.prefabs) {
        std::erase_if(prefab.instances,
                      [&](const Instance& instance) { return membersOf(after, instance.group).empty(); });
    }
    forgetPartsOutsideInstances(after);
    for (Prefab& prefab : after.prefabs) {
        followInstancesOf(before, after, prefab);
    }
}

} // namespace sightline
