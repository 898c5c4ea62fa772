#include "actions/EditActions.h"

#include "actions/Actions.h"
#include "document/Workspace.h"
#include "edit/BodyEdits.h"
#include "widgets/PlainText.h"

#include <QCoreApplication>

namespace sightline {
namespace {

class EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)

public:
    static void addHistory(Actions& actions, Workspace& workspace) {
        const auto history = [&]() -> QUndoStack& { return workspace.document()->history(); };
        QAction* undo =
            actions.add({u"edit.undo"_qs,
                         tr("&Undo"),
                         {QKeySequence::Undo},
                         u"undo"_qs,
                         [=] { history().undo(); },
                         [=, &workspace] { return workspace.document() != nullptr && history().canUndo(); }});
        QAction* redo =
            actions.add({u"edit.redo"_qs,
                         tr("&Redo"),
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                         u"redo"_qs,
                         [=] { history().redo(); },
                         [=, &workspace] { return workspace.document() != nullptr && history().canRedo(); }});
        const auto rename = [=, &workspace] {
            const bool isOpen = workspace.document() != nullptr;
            undo->setText(
                tr("&Undo %1").arg(isOpen ? plainMenuText(history().undoText()) : QString()).trimmed());
            redo->setText(
                tr("&Redo %1").arg(isOpen ? plainMenuText(history().redoText()) : QString()).trimmed());
        };
        QObject::connect(&workspace, &Workspace::historyMoved, &actions, rename);
        QObject::connect(&workspace, &Workspace::currentChanged, &actions, rename);
    }

    static void addSelection(Actions& actions, Workspace& workspace) {
        const auto hasSelection = [&] {
            return workspace.document() != nullptr && workspace.document()->selection().holdsThings();
        };
        actions.add({u"edit.delete"_qs,
                     tr("&Delete"),
                     {QKeySequence::Delete, Qt::Key_Backspace},
                     {},
                     [&] {
                         workspace.document()->apply(tr("Delete"), [](Draft& draft) {
                             for (const Handle body : draft.selection.bodies) {
                                 removeBody(draft.level, body);
                             }
                         });
                     },
                     hasSelection});
        actions.add({u"select.none"_qs, tr("Select &Nothing"), {Qt::Key_Escape}, {}, [&] {
                         workspace.document()->select({});
                     }});
    }
};

} // namespace

void addEditActions(Actions& actions, Workspace& workspace) {
    EditActions::addHistory(actions, workspace);
    EditActions::addSelection(actions, workspace);
}

} // namespace sightline
