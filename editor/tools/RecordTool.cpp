#include "edit/FixtureEdits.h"
#include "edit/RuleSets.h"
#include "rules/PlayRules.h"
#include "tools/PreviewDrag.h"
#include "tools/Tools.h"
#include "tools/WiringMarks.h"
#include "widgets/PlainText.h"

#include <QCursor>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

/// What is done to pieces with it becomes the changes of the selected stage or plate.
class RecordTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RecordTool)

public:
    explicit RecordTool(bool isRelease) : isRelease_(isRelease) {}

    ToolInfo info() const override {
        return isRelease_ ? ToolInfo{u"record.release"_s, tr("Record the Plate Coming Up"), {}, true}
                          : ToolInfo{u"record"_s, tr("Record Changes"), Qt::CTRL | Qt::Key_R, true};
    }

    QString hint(Qt::KeyboardModifiers /*modifiers*/) const override {
        return tr("Drag a piece: move it (Shift: up and down) · Over a piece: H hide or show, R turn, P "
                  "paint, L lock · "
                  "Right click: all of these · Esc: done");
    }

    // The pose on show is the one that the changes begin with.
    void takeUp(OpenLevel& open) override {
        const Level& level = open.document.level();
        if (!open.document.selection().fixture && !level.stages.empty()) {
            open.document.select(Selection::ofStage(open.shownStage.stage()));
        }
        open.playback.leave();
        open.shownStage.show(open.shownStage.stage());
        const std::optional<PlateIndex> plate = open.document.selection().fixture
                                                    ? plateIndexOf(level, *open.document.selection().fixture)
                                                    : std::nullopt;
        if (!plate || !level.walksFreely()) {
            return;
        }
        while (open.shownStage.state().platesDown[*plate] && open.shownStage.stage() > 0) {
            open.shownStage.show(open.shownStage.stage() - 1);
        }
        if (PlayState pressed = open.shownStage.state();
            isRelease_ && PlayRules(level).apply(pressed, SwitchPlate{*plate})) {
            open.shownStage.show(pressed);
        }
    }

    void decorate(const ToolContext& context, Feedback& feedback) const override {
        const std::optional<ChangeOwner> owner = ownerIn(context);
        const auto* stage = owner ? std::get_if<StageIndex>(&owner->trigger) : nullptr;
        feedback.onTop.label(!owner ? tr("To record, choose a stage or a plate in the Outliner")
                             : stage != nullptr
                                 ? tr("Recording what the goal of stage %1 changes").arg(*stage + 1)
                             : isRelease_ ? tr("Recording what the plate changes as it comes up")
                                          : tr("Recording what the plate changes"),
                             context.camera.target(), colors::refused, {0, context.camera.size().y / 2 - 52});
        const Arrangement after = owner ? afterIn(context, *owner) : Arrangement();
        for (BodyIndex piece = 0; owner && piece < context.level.pieces.size(); ++piece) {
            if (!after[piece].present && !context.shownStage.arrangement()[piece].present) {
                feedback.scene.ghosts.push_back({context.level.pieces[piece].blocks,
                                                 matrixOf(frameOf(context.level, after, piece)),
                                                 colors::paper, 0.25});
            }
        }
    }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        if (const std::optional<Hit> hit = subjectUnder(context, pointer)) {
            feedback.scene.highlight(hit->body, withAlpha(colors::paper, 0.3));
            feedback.detail = idOf(context.level.body(hit->body));
        }
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer,
                                Qt::MouseButton button) override {
        const std::optional<Hit> hit = subjectUnder(context, pointer);
        if (!hit) {
            return nullptr;
        }
        const BodyIndex subject = context.level.find(hit->body).value();
        if (button == Qt::RightButton) {
            offerAll(context, subject);
            return nullptr;
        }
        return std::make_unique<PreviewDrag>(
            context, BuildSite{.point = hit->point, .reflection = reflectionOf(*hit)}, pointer,
            PreviewDrag::Freedom::Either, tr("Record a Move"),
            [owner = *ownerIn(context), before = context.shownStage.arrangement(),
             subject](Draft& draft, const ToolContext&, Offset travel) {
                Placement wanted = afterChanges(draft.level, before, changesOf(draft.level, owner))[subject];
                wanted.at = wanted.at + travel;
                recordChange(draft.level, owner, before, subject, wanted);
            });
    }

    bool takeKey(const ToolContext& context, const Pointer& pointer, QKeyCombination keys) override {
        const std::optional<Hit> hit = subjectUnder(context, pointer);
        const QKeyCombination meant =
            keys.key() == Qt::Key_Delete || keys.key() == Qt::Key_Backspace ? Qt::Key_H : keys;
        const std::vector<Recordable> recordables =
            recordablesFor(context, hit ? context.level.find(hit->body) : std::nullopt);
        const auto recordable = std::ranges::find(
            recordables, meant, [](const Recordable& one) { return QKeyCombination(one.key); });
        if (recordable != recordables.end() && hit) {
            record(context, context.level.find(hit->body).value(), *recordable);
        }
        // Beside a piece they do nothing, rather than edit the level for good.
        return recordable != recordables.end() && ownerIn(context);
    }

private:
    struct Recordable {
        Qt::Key key;
        QString name;
        std::function<void(const Level&, Placement&)> make; ///< May throw `EditRefused`.
    };

    std::optional<ChangeOwner> ownerIn(const ToolContext& context) const {
        return changeOwnerOf(context.document.level(), context.document.selection(), isRelease_);
    }

    static Arrangement afterIn(const ToolContext& context, const ChangeOwner& owner) {
        const Level& level = context.document.level();
        return afterChanges(level, context.shownStage.arrangement(), changesOf(level, owner));
    }

    /// A piece can be taken as it is before the changes or after them, present or not.
    std::optional<Hit> subjectUnder(const ToolContext& context, const Pointer& pointer) const {
        const std::optional<ChangeOwner> owner = ownerIn(context);
        if (!owner) {
            return std::nullopt;
        }
        Arrangement after = afterIn(context, *owner);
        for (BodyIndex body = 0; body < after.size(); ++body) {
            after[body].present = !context.document.hidden().contains(context.level.body(body).handle);
        }
        const std::optional<Hit> ghost = pick(context.level, after, pointer.ray, {.stopAtGlass = true});
        const std::optional<Hit> solid =
            pick(context.level, context.arrangement, pointer.ray, {.stopAtGlass = true});
        return solid && (!ghost || solid->distance < ghost->distance) ? solid : ghost;
    }

    std::vector<Recordable> recordablesFor(const ToolContext& context,
                                           std::optional<BodyIndex> subject) const {
        const Placement now = subject ? afterIn(context, ownerIn(context).value())[*subject] : Placement();
        const Placement before = subject ? context.shownStage.arrangement()[*subject] : Placement();
        const MaterialIndex paint = context.workspace.brush().material;
        const auto turn = [subject](const Level& level, Placement& placement) {
            const Rotate* rotate = level.rotateOf(subject.value());
            if (rotate == nullptr) {
                throw EditRefused(tr("only a rotator can be turned by a change").toStdString());
            }
            do {
                placement.place.turn = turnOf(quartersOf(placement.place.turn) + 1);
            } while (!rotate->turns.contains(placement.place.turn));
        };
        const auto lock = [subject](const Level& level, Placement& placement) {
            requireFreeWalking(level);
            if (!level.isMover(subject.value())) {
                throw EditRefused(tr("only a mover can be locked").toStdString());
            }
            placement.draggable = !placement.draggable;
        };
        return {{Qt::Key_H, now.present ? tr("Hide") : tr("Show"),
                 [](const Level&, Placement& placement) { placement.present = !placement.present; }},
                {Qt::Key_R, tr("Turn"), turn},
                {Qt::Key_P, now.paint == paint ? tr("Leave Unpainted") : tr("Paint"),
                 [=](const Level&, Placement& placement) {
                     placement.paint = now.paint == paint ? before.paint : paint;
                 }},
                {Qt::Key_L, now.draggable ? tr("Lock") : tr("Unlock"), lock},
                {Qt::Key_U, tr("Leave Unchanged"),
                 [before](const Level&, Placement& placement) { placement = before; }}};
    }

    Edit editOf(const ToolContext& context, BodyIndex subject, const Recordable& recordable) const {
        return [&context, owner = ownerIn(context).value(), subject, recordable](Draft& draft) {
            Placement wanted = afterIn(context, owner)[subject];
            recordable.make(draft.level, wanted);
            recordChange(draft.level, owner, context.shownStage.arrangement(), subject, wanted);
        };
    }

    void record(const ToolContext& context, BodyIndex subject, const Recordable& recordable) const {
        context.document.apply(tr("Record: %1").arg(recordable.name), editOf(context, subject, recordable));
    }

    void offerAll(const ToolContext& context, BodyIndex subject) const {
        QMenu menu;
        for (const Recordable& recordable : recordablesFor(context, subject)) {
            QAction* action = addPlainAction(menu, recordable.name,
                                             [&, recordable] { record(context, subject, recordable); });
            action->setShortcut(recordable.key);
            action->setEnabled(context.document.objectionTo(editOf(context, subject, recordable)).isEmpty());
        }
        menu.exec(QCursor::pos());
    }

    bool isRelease_;
};

} // namespace

std::unique_ptr<Tool> makeRecordTool() {
    return std::make_unique<RecordTool>(false);
}

std::unique_ptr<Tool> makeReleaseRecordTool() {
    return std::make_unique<RecordTool>(true);
}

} // namespace sightline
