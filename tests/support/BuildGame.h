#pragma once

#include "edit/Excerpt.h"
#include "edit/GroupEdits.h"
#include "level/GameValues.h"
#include "level/Instances.h"
#include "prefabs/CompleteEdit.h"
#include "prefabs/PrefabEdits.h"
#include "support/BuildFree.h"

// Short ways to spell levels with prefabs and a game's own types.
namespace sightline::test {

/// As the editor would make it.
inline void editLevel(Level& level, const std::function<void(Draft&)>& edit, Selection selection = {}) {
    Draft draft{level, std::move(selection)};
    edit(draft);
    completeEdit(level, draft.level);
    level = std::move(draft.level);
}

inline void makePrefabOf(Level& level, const std::string& name, std::initializer_list<std::string_view> ids) {
    Selection selection;
    for (const std::string_view id : ids) {
        selection.bodies.insert(level.body(level.find(id).value()).handle);
    }
    editLevel(level, [&](Draft& draft) { makePrefab(draft, name); }, selection);
}

inline void pasteAt(Level& level, const Level& excerpt, Offset shift) {
    editLevel(level, [&](Draft& draft) {
        paste(draft, openingArrangement(level), excerpt, {}, StageMatch::ByGoals, {shift});
    });
}

inline Piece& pieceCalled(Level& level, std::string_view id) {
    return level.pieces.at(level.find(id).value());
}

/// With a number "worth", a text "label" and a reference "opens".
inline GameType gemType() {
    return {.id = "gem",
            .fields = {{.id = "worth", .kind = TypeField::Kind::Number, .usual = 1.0},
                       {.id = "label"},
                       {.id = "opens", .kind = TypeField::Kind::Reference}}};
}

inline Fixture gemOf(std::string id, Spot place, FieldValues values = {},
                     std::optional<bool> mustBeReached = {}) {
    return {
        .id = std::move(id), .place = place, .kind = OtherFixture{"gem", std::move(values), mustBeReached}};
}

inline const FieldValues& valuesOfFixture(const Level& level, std::string_view id) {
    return findFixture(level, id).value().fixture->other()->values;
}

} // namespace sightline::test
