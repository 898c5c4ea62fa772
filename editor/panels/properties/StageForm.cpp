#include "panels/properties/Forms.h"
#include "widgets/TextArea.h"
#include "widgets/VectorField.h"

#include <QCoreApplication>

namespace sightline {
namespace {

class StageForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(StageForm)

public:
    explicit StageForm(Workspace& workspace) : Form(workspace, {}) {
        addRow(tr("Goal"), goal_, tr("The cell whose top the walker must reach."));
        connect(goal_, &VectorField::edited, this, [this](Axis axis, int value) {
            apply(
                tr("Move Goal"), [&](Draft& draft) { selectedStageOf(draft).goal[axis] = value; },
                Merge::WithSameField);
        });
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

    bool isAffectedBy(const LevelDiff& diff) const override { return diff.stages; }

    void refresh() override {
        const Stage& stage = level().stages[*selection().stage];
        setTitle(tr("Stage %1").arg(*selection().stage + 1));
        goal_->display(SharedVector(stage.goal));
        hint_->display(QString::fromStdString(stage.hint));
    }

private:
    static Stage& selectedStageOf(Draft& draft) { return draft.level.stages[draft.selection.stage.value()]; }

    VectorField* goal_ = new VectorField(tr("Goal"));
    TextArea* hint_ = new TextArea(3);
};

} // namespace

Form* makeStageForm(Workspace& workspace) {
    return new StageForm(workspace);
}

} // namespace sightline
