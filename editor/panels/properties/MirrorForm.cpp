#include "level/Limits.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/NumberField.h"
#include "widgets/Shared.h"

#include <QCoreApplication>

namespace sightline {
namespace {

class MirrorForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(MirrorForm)

public:
    explicit MirrorForm(Workspace& workspace) : Form(workspace, tr("Glass")) {
        addRow(tr("Facing"), facing_, tr("The way that the glass looks, as the player sees it."));
        connect(facing_, &QComboBox::activated, this, [this](int choice) {
            applyToEach(tr("Turn Mirror"), &Mirror::facing, choice == 1 ? Axis::X : Axis::Z, Merge::Never);
        });

        addRow(tr("Width"), width_, tr("Cells across, from its position."));
        connect(width_, &NumberField::edited, this, [this](int width) {
            applyToEach(tr("Resize Mirror"), &Mirror::width, width, Merge::WithSameField);
        });

        addRow(tr("Height"), height_, tr("Cells up, from its position."));
        connect(height_, &NumberField::edited, this, [this](int height) {
            applyToEach(tr("Resize Mirror"), &Mirror::height, height, Merge::WithSameField);
        });
    }

    bool appliesTo(const Level& level, const Selection& selection) const override {
        return !selection.bodies.empty() && countSelectedMirrors(level, selection) == selection.bodies.size();
    }

    bool isAffectedBy(const LevelDiff& diff) const override { return selectsAnyOf(diff.bodies); }

    void refresh() override {
        Shared<bool> facesX;
        Shared<int> width;
        Shared<int> height;
        forEachSelected(level().mirrors, selection(), [&](const Mirror& mirror) {
            facesX.add(mirror.facing == Axis::X);
            width.add(mirror.width);
            height.add(mirror.height);
        });
        facing_->display(facesX.value());
        width_->display(width.value());
        height_->display(height.value());
    }

private:
    template <typename Value>
    void applyToEach(const QString& name, Value Mirror::* field, Value value, Merge merge) {
        const auto edit = [&](Draft& draft) {
            forEachSelected(draft.level.mirrors, draft.selection,
                            [&](Mirror& mirror) { mirror.*field = value; });
        };
        apply(name, edit, merge);
    }

    ChoiceField* facing_ = new ChoiceField({tr("Left (+z)"), tr("Right (+x)")});
    NumberField* width_ = new NumberField(1, limits::mirrorSide);
    NumberField* height_ = new NumberField(1, limits::mirrorSide);
};

} // namespace

Form* makeMirrorForm(Workspace& workspace) {
    return new MirrorForm(workspace);
}

} // namespace sightline
