#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/TextArea.h"
#include "widgets/ValueWords.h"
#include "widgets/VectorField.h"

#include <QCoreApplication>

namespace sightline {
namespace {

class StageForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(StageForm)

public:
    explicit StageForm(Workspace& workspace) : Form(workspace, {}) {
        addRow(tr("Name"), name_, tr("What the editor and its messages call this stage."));
        connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
            apply(
                tr("Rename Stage"), [&](Draft& draft) { selectedStageOf(draft).name = name.toStdString(); },
                Merge::WithSameField);
        });
        addRow(tr("Goal"), goal_, tr("The cell whose top the walker must reach."));
        connect(goal_, &VectorField::edited, this, [this](Axis axis, int value) {
            apply(
                tr("Move Goal"), [&](Draft& draft) { selectedStageOf(draft).goal[axis] = value; },
                Merge::WithSameField);
        });
        addRow(tr("Moves with"), carrier_,
               tr("A piece that takes the goal along. The goal is then in that piece’s own coordinates."));
        connect(carrier_, &QComboBox::activated, this, &StageForm::setCarrier);
        addRow(tr("Hint"), hint_, tr("Shown to the player during this stage."));
        connect(hint_, &TextArea::edited, this, [this](const QString& hint) {
            apply(
                tr("Change Hint"), [&](Draft& draft) { selectedStageOf(draft).hint = hint.toStdString(); },
                Merge::WithSameField);
        });
    }

    bool appliesTo(const Level& /*level*/, const Selection& selection) const override {
        return selection.stage && !selection.holdsThings();
    }

    bool isAffectedBy(const LevelDiff& diff) const override {
        return diff.stages || diff.settings || diff.outline || !diff.bodies.empty();
    }

    void refresh() override {
        const Stage& stage = level().stages[*selection().stage];
        setTitle(tr("Stage %1").arg(*selection().stage + 1));
        name_->display(QString::fromStdString(stage.name));
        goal_->display(SharedVector(stage.goal));
        QStringList ids{tr("Nothing")};
        for (const Piece& piece : level().pieces) {
            ids << idOf(piece);
        }
        carrier_->setChoices(ids);
        carrier_->display(std::optional(stage.on ? level().find(*stage.on).value() + 1 : 0));
        setRowVisible(carrier_, level().walksFreely() || stage.on);
        hint_->display(QString::fromStdString(stage.hint));
    }

private:
    static Stage& selectedStageOf(Draft& draft) { return draft.level.stages[draft.selection.stage.value()]; }

    /// The goal stays where it is shown.
    void setCarrier(int choice) {
        const Arrangement shown = workspace().current()->shownStage.arrangement();
        apply(tr("Change What Carries the Goal"), [&](Draft& draft) {
            const Cell goal = goalCellOf(draft.level, shown, draft.selection.stage.value());
            const auto piece = static_cast<BodyIndex>(choice - 1);
            Stage& stage = selectedStageOf(draft);
            stage.on = choice > 0 ? std::optional(draft.level.body(piece).handle) : std::nullopt;
            stage.goal = choice > 0 && draft.level.walksFreely()
                             ? frameOf(draft.level, shown, piece).toLocal(goal)
                             : goal;
        });
    }

    TextField* name_ = new TextField;
    ChoiceField* carrier_ = new ChoiceField;
    VectorField* goal_ = new VectorField(tr("Goal"));
    TextArea* hint_ = new TextArea(3);
};

} // namespace

Form* makeStageForm(Workspace& workspace) {
    return new StageForm(workspace);
}

} // namespace sightline
