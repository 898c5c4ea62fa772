#include "panels/outliner/OutlineActions.h"

#include "actions/Actions.h"
#include "edit/GroupEdits.h"
#include "edit/StageEdits.h"
#include "prefabs/PrefabEdits.h"
#include "widgets/Words.h"
#include "workspace/Workspace.h"

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

std::optional<StageIndex> selectedStage(const Workspace& workspace) {
    return workspace.document() != nullptr ? workspace.document()->selection().stage : std::nullopt;
}

void addStageAfterSelected(Draft& draft) {
    const StageIndex position =
        draft.selection.stage ? *draft.selection.stage + 1 : draft.level.stages.size();
    insertStage(draft.level, position);
    draft.selection = Selection::ofStage(position);
}

void removeSelectedStage(Draft& draft) {
    removeStage(draft.level, *std::exchange(draft.selection.stage, std::nullopt));
}

void moveSelectedStage(Document& document, StageIndex to) {
    document.apply(Text::tr("Reorder Stages"), [to](Draft& draft) {
        moveStage(draft.level, *std::exchange(draft.selection.stage, to), to);
    });
}

std::set<Handle> selectedBodies(const Document& document) {
    std::set<Handle> bodies = document.selection().bodies;
    for (const auto& [piece, blocks] : document.selection().blocks) {
        bodies.insert(piece);
    }
    return bodies;
}

bool coversSelection(const Document& document, const std::set<Handle>& marked) {
    return std::ranges::includes(marked, selectedBodies(document));
}

/// With the selected bodies; without them if it had them all.
std::set<Handle> toggled(const Document& document, std::set<Handle> marked) {
    std::set<Handle> selected = selectedBodies(document);
    if (std::ranges::includes(marked, selected)) {
        std::erase_if(marked, [&](Handle body) { return selected.contains(body); });
    } else {
        marked.merge(selected);
    }
    return marked;
}

void isolateSelection(Document& document) {
    const std::set<Handle> selected = selectedBodies(document);
    std::set<Handle> others;
    for (BodyIndex index = 0; index < document.level().bodyCount(); ++index) {
        if (const Handle body = document.level().body(index).handle; !selected.contains(body)) {
            others.insert(body);
        }
    }
    document.setHidden(std::move(others));
}

} // namespace

void addStageActions(Workspace& workspace, Actions& actions) {
    actions.add({
        .id = u"stage.add"_s,
        .text = Text::tr("&Add Stage"),
        .icon = u"panel-add-stage"_s,
        .run = [&] { workspace.document()->apply(Text::tr("Add Stage"), addStageAfterSelected); },
    });
    actions.add({
        .id = u"stage.remove"_s,
        .text = Text::tr("&Remove Stage"),
        .icon = u"panel-remove"_s,
        .run = [&] { workspace.document()->apply(Text::tr("Remove Stage"), removeSelectedStage); },
        .isEnabled = [&] { return selectedStage(workspace).has_value(); },
    });
    actions.add({
        .id = u"stage.earlier"_s,
        .text = Text::tr("Move Stage &Earlier"),
        .icon = u"panel-up"_s,
        .run = [&] { moveSelectedStage(*workspace.document(), *selectedStage(workspace) - 1); },
        .isEnabled = [&] { return selectedStage(workspace).value_or(0) > 0; },
    });
    const auto hasLaterStage = [&] {
        const std::optional<StageIndex> stage = selectedStage(workspace);
        return stage && *stage + 1 < workspace.document()->level().stages.size();
    };
    actions.add({
        .id = u"stage.later"_s,
        .text = Text::tr("Move Stage &Later"),
        .icon = u"panel-down"_s,
        .run = [&] { moveSelectedStage(*workspace.document(), *selectedStage(workspace) + 1); },
        .isEnabled = hasLaterStage,
    });
}

void addGroupActions(Workspace& workspace, Actions& actions) {
    const auto group = [&workspace, &actions] {
        Document& document = *workspace.document();
        const bool isMade = document.apply(Text::tr("Group"), [&](Draft& draft) {
            draft.selection = {selectedBodies(document)};
            requireNoInstanceIn(draft.level, draft.selection);
            putInGroup(draft.level, draft.selection.bodies, unusedGroupName(draft.level));
        });
        if (isMade && document.selection().bodies.size() > 1) {
            actions[u"body.rename"_s]->trigger();
        }
    };
    actions.add({
        .id = u"body.group"_s,
        .text = Text::tr("&Group"),
        .shortcuts = {Qt::ALT | Qt::Key_G},
        .run = group,
        .isEnabled =
            [&] {
                return workspace.document() != nullptr && workspace.document()->selection().holdsThings();
            },
        .takesTheKeys = true,
    });
    const auto isInAGroup = [&workspace] {
        const Document* document = workspace.document();
        return document != nullptr && std::ranges::any_of(selectedBodies(*document), [&](Handle body) {
                   return !document->level().body(body).group.empty();
               });
    };
    actions.add({
        .id = u"body.ungroup"_s,
        .text = Text::tr("&Ungroup"),
        .shortcuts = {Qt::ALT | Qt::SHIFT | Qt::Key_G},
        .run =
            [&workspace] {
                Document& document = *workspace.document();
                document.apply(Text::tr("Ungroup"),
                               [&](Draft& draft) { putInGroup(draft.level, selectedBodies(document), {}); });
            },
        .isEnabled = isInAGroup,
    });
}

void addAidActions(Workspace& workspace, Actions& actions) {
    const auto document = [&] { return workspace.document(); };
    const auto hasSelection = [=] { return document() != nullptr && document()->selection().holdsThings(); };
    actions.add({
        .id = u"body.hide"_s,
        .text = Text::tr("&Hide"),
        .shortcuts = {Qt::Key_H},
        .run = [=] { document()->setHidden(toggled(*document(), document()->hidden())); },
        .isEnabled = hasSelection,
        .isChecked = [=] { return coversSelection(*document(), document()->hidden()); },
    });
    actions.add({
        .id = u"body.isolate"_s,
        .text = Text::tr("&Isolate"),
        .shortcuts = {Qt::SHIFT | Qt::Key_H},
        .run = [=] { isolateSelection(*document()); },
        .isEnabled = hasSelection,
    });
    actions.add({
        .id = u"body.showAll"_s,
        .text = Text::tr("&Show All"),
        .shortcuts = {Qt::ALT | Qt::Key_H},
        .run = [=] { document()->setHidden({}); },
        .isEnabled = [=] { return document() != nullptr && !document()->hidden().empty(); },
    });
    actions.add({
        .id = u"body.lock"_s,
        .text = Text::tr("Loc&k"),
        .shortcuts = {Qt::Key_L},
        .run = [=] { document()->setLocked(toggled(*document(), document()->locked())); },
        .isEnabled = hasSelection,
        .isChecked = [=] { return coversSelection(*document(), document()->locked()); },
    });
}

} // namespace sightline
