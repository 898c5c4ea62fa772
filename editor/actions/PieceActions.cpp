#include "actions/SelectionCommands.h"
#include "edit/BodyEdits.h"
#include "edit/PieceEdits.h"
#include "edit/Selecting.h"
#include "edit/Shaping.h"
#include "widgets/ValueWords.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

class PieceActions {
    Q_DECLARE_TR_FUNCTIONS(PieceActions)

public:
    static bool holdsBlocks(const Draft& draft) {
        return !selectedBlocks(draft.level, draft.selection).empty();
    }

    static void addPieces(const SelectionCommands& commands) {
        const auto addMaking = [&](const QString& id, const QString& text, QKeyCombination keys,
                                   Motion motion) {
            commands.add(
                id, text, {keys},
                [motion](Draft& draft, const Picture& picture) {
                    makeFromSelection(draft, picture.arrangement(), motion);
                },
                [motion](const Draft& draft) { return canMakeFromSelection(draft, motion); });
        };
        addMaking(u"piece.slider"_s, tr("Make a &Slider"), Qt::SHIFT | Qt::Key_D, Motion::Sliding);
        addMaking(u"piece.rotator"_s, tr("Make a &Rotator"), Qt::SHIFT | Qt::Key_O, Motion::Rotating);
        addMaking(u"piece.fixed"_s, tr("Make a Fi&xed Piece"), Qt::CTRL | Qt::Key_G, Motion::Fixed);
        commands.add(
            u"piece.split"_s, tr("S&plit"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
            [](Draft& draft, const Picture&) { splitSelection(draft); }, holdsBlocks);
        commands.add(
            u"piece.merge"_s, tr("&Merge"), {Qt::CTRL | Qt::Key_J},
            [](Draft& draft, const Picture& picture) { mergeSelection(draft, picture.arrangement()); },
            canMerge);
    }

    static void addNewPiece(Actions& actions, Workspace& workspace) {
        const auto start = [](Draft& draft) {
            const auto& pieces = draft.level.pieces;
            Piece piece;
            piece.id = "piece";
            const bool hasOne =
                !pieces.empty() && pieces.back().blocks.empty() && !draft.level.isMover(pieces.size() - 1);
            draft.selection = Selection::ofBody(hasOne ? pieces.back().handle : addBody(draft.level, piece));
        };
        actions.add({u"piece.new"_s,
                     tr("Start a &New Piece"),
                     {Qt::SHIFT | Qt::Key_N},
                     {},
                     [start, &actions, &workspace] {
                         Document& document = *workspace.document();
                         if (document.apply(tr("Start a New Piece"), start)) {
                             if (QAction* tool = actions.find(u"tool.block"_s)) {
                                 tool->trigger();
                             }
                             emit workspace.remarked(
                                 tr("Blocks in empty space join “%1” while it is selected.")
                                     .arg(idOf(document.level().pieces.back())));
                         }
                     }});
    }

    static void addLooks(const SelectionCommands& commands, Workspace& workspace) {
        const auto addPreset = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                                   Preset preset) {
            commands.add(
                id, text, keys,
                [preset](Draft& draft, const Picture& picture) {
                    chiselSelection(draft, picture.arrangement(), preset);
                },
                holdsBlocks);
        };
        addPreset(u"shape.column"_s, tr("Shape as &Column"), {Qt::CTRL | Qt::Key_1}, Preset::Column);
        addPreset(u"shape.vault"_s, tr("Shape as &Vault"), {Qt::CTRL | Qt::Key_2}, Preset::Vault);
        addPreset(u"shape.dome"_s, tr("Shape as &Dome"), {Qt::CTRL | Qt::Key_3}, Preset::Dome);
        addPreset(u"shape.ball"_s, tr("Shape as &Ball"), {Qt::CTRL | Qt::Key_4}, Preset::Ball);
        addPreset(u"shape.outer"_s, tr("Round the &Outer Edges"), {Qt::CTRL | Qt::Key_5}, Preset::OuterEdges);
        addPreset(u"shape.sharp"_s, tr("&Sharpen All Edges"), {Qt::CTRL | Qt::Key_6}, Preset::Sharp);
        commands.add(
            u"shape.paint"_s, tr("P&aint the Selection"), {Qt::SHIFT | Qt::Key_P},
            [&workspace](Draft& draft, const Picture&) {
                for (const auto& [piece, chosen] : selectedBlocks(draft.level, draft.selection)) {
                    restyleBlocks(draft.level.findPiece(piece)->blocks, chosen,
                                  [&](Block& block) { block.material = workspace.brush().material; });
                }
            },
            holdsBlocks);
    }

    static void addViewTurn(Actions& actions, Workspace& workspace, Actions::Spec spec, int way) {
        spec.run = [way, &workspace] { workspace.current()->shownStage.tryViewTurn(way); };
        spec.isEnabled = [&workspace] {
            const Document* document = workspace.document();
            return document != nullptr && document->level().walksFreely() && document->level().rules.view;
        };
        actions.add(std::move(spec));
    }

    static void addPose(Actions& actions, Workspace& workspace) {
        const auto hasTriedPlaces = [&] {
            return workspace.current() != nullptr && !workspace.current()->shownStage.tried().empty();
        };
        actions.add({u"pose.keep"_s,
                     tr("Make This the &Opening Pose"),
                     {Qt::CTRL | Qt::Key_Return},
                     {},
                     [&] {
                         ShownStage& shownStage = workspace.current()->shownStage;
                         const bool isKept =
                             workspace.document()->apply(tr("Set Opening Pose"), [&](Draft& draft) {
                                 for (const auto& [mover, place] : shownStage.tried()) {
                                     makeOpeningPlace(draft.level, mover, place);
                                 }
                             });
                         if (isKept) {
                             shownStage.show(shownStage.stage());
                         }
                     },
                     hasTriedPlaces});
        actions.add(
            {u"pose.reset"_s,
             tr("&Back to the Opening Pose"),
             {},
             {},
             [&] { workspace.current()->shownStage.show(workspace.current()->shownStage.stage()); },
             [&] { return workspace.current() != nullptr && workspace.current()->shownStage.isTrying(); }});
        addViewTurn(actions, workspace,
                    {u"pose.turnViewLeft"_s, tr("Turn the Level &Left"), {Qt::CTRL | Qt::Key_BracketLeft}},
                    -1);
        addViewTurn(actions, workspace,
                    {u"pose.turnViewRight"_s, tr("Turn the Level &Right"), {Qt::CTRL | Qt::Key_BracketRight}},
                    1);
    }
};

} // namespace

void addPieceActions(Actions& actions, Workspace& workspace) {
    const SelectionCommands commands(actions, workspace);
    PieceActions::addPieces(commands);
    PieceActions::addNewPiece(actions, workspace);
    PieceActions::addLooks(commands, workspace);
    PieceActions::addPose(actions, workspace);
}

} // namespace sightline
