#include "edit/BodyEdits.h"
#include "edit/PieceEdits.h"
#include "panels/properties/Forms.h"
#include "panels/properties/TurnFields.h"
#include "widgets/Fields.h"
#include "widgets/FlagGrid.h"
#include "widgets/ValueWords.h"
#include "widgets/VectorField.h"

#include <QCoreApplication>

namespace sightline {
namespace {

class MotionForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(MotionForm)

public:
    explicit MotionForm(Workspace& workspace) : Form(workspace, tr("Motion")) {
        addRow(tr("Kind"), kind_, tr("How the player can move it."));
        connect(kind_, &QComboBox::activated, this, [this](int kind) {
            const auto motion = static_cast<Motion>(kind);
            apply(tr("Change Motion"), [&](Draft& draft) {
                for (const Handle body : draft.selection.bodies) {
                    if (motionOf(draft.level, *draft.level.find(body)) != motion) {
                        giveMotion(draft.level, body, shownPlaceOf(body), motion);
                    }
                }
            });
        });
        addSlideRow(tr("Slide min"), slideMin_, &OffsetBox::min, tr("How far back it slides: zero or less."));
        addSlideRow(tr("Slide max"), slideMax_, &OffsetBox::max, tr("How far on it slides: zero or more."));
        addRotateRows();
    }

    bool appliesTo(const Level& /*level*/, const Selection& selection) const override {
        return !selection.bodies.empty();
    }

    bool isAffectedBy(const LevelDiff& diff) const override { return selectsAnyOf(diff.bodies); }

    void refresh() override {
        Shared<Motion> kind;
        for (BodyIndex index = 0; index < level().bodyCount(); ++index) {
            if (selection().bodies.contains(level().body(index).handle)) {
                kind.add(motionOf(level(), index));
            }
        }
        QStringList kinds{tr("Fixed"), tr("Sliding")};
        if (countSelectedMirrors(level(), selection()) == 0) {
            kinds << tr("Rotating");
        }
        kind_->setChoices(kinds);
        kind_->display(kind.value());
        for (QWidget* field : {slideMin_, slideMax_}) {
            setRowVisible(field, kind.value() == Motion::Sliding);
        }
        for (QWidget* field : std::initializer_list<QWidget*>{axis_, turn_, turns_}) {
            setRowVisible(field, kind.value() == Motion::Rotating);
        }
        if (kind.value() == Motion::Sliding) {
            refreshSlide();
        } else if (kind.value() == Motion::Rotating) {
            refreshRotate();
        }
    }

private:
    Place shownPlaceOf(Handle body) const {
        return workspace().current()->shownStage.placementOf(body).place;
    }

    void addSlideRow(const QString& label, VectorField* field, Offset OffsetBox::* end,
                     const QString& toolTip) {
        addRow(label, field, toolTip);
        connect(field, &VectorField::edited, this, [this, end](Axis axis, int value) {
            const auto edit = [&](Draft& draft) {
                forEachSelectedBody(draft.level, draft.selection,
                                    [&](Body& body) { (body.slide.value().range.*end)[axis] = value; });
            };
            apply(tr("Change Slide"), edit, Merge::WithSameField);
        });
    }

    void addRotateRows() {
        addRow(tr("Axis"), axis_, tr("The axis that it turns about."));
        connect(axis_, &QComboBox::activated, this, [this](int axis) {
            apply(tr("Change Axis"), [&](Draft& draft) {
                for (const Handle piece : draft.selection.bodies) {
                    setPivotAxis(draft.level, piece, shownPlaceOf(piece).turn, static_cast<Axis>(axis));
                }
            });
        });
        addRow(tr("Opens at"), turn_, tr("Its turn when the level begins."));
        connect(turn_, &QComboBox::activated, this, [this](int quarters) {
            applyToRotates(tr("Change Opening Turn"),
                           [&](Rotate& rotate) { rotate.turn = turnOf(quarters); });
        });
        addRow(tr("Allowed turns"), turns_, tr("The turns that the player can drag it to."));
        connect(turns_, &FlagGrid::edited, this, [this](int quarters, bool allowed) {
            applyToRotates(tr("Change Allowed Turns"),
                           [&](Rotate& rotate) { allowTurn(rotate, turnOf(quarters), allowed); });
        });
    }

    void applyToRotates(const QString& name, const std::function<void(Rotate&)>& edit) {
        apply(name, [&](Draft& draft) {
            forEachSelected(draft.level.pieces, draft.selection, [&](const Piece& piece) {
                Rotate rotate = piece.rotate.value();
                edit(rotate);
                makeRotating(draft.level, piece.handle, rotate);
            });
        });
    }

    void refreshSlide() {
        SharedVector min;
        SharedVector max;
        forEachSelectedBody(level(), selection(), [&](const Body& body) {
            min.add(body.slide->range.min);
            max.add(body.slide->range.max);
        });
        slideMin_->display(min);
        slideMax_->display(max);
    }

    void refreshRotate() {
        Shared<Axis> axis;
        Shared<Turn> turn;
        SharedSet<TurnSet> turns;
        forEachSelected(level().pieces, selection(), [&](const Piece& piece) {
            axis.add(piece.rotate->axis);
            turn.add(piece.rotate->turn);
            turns.add(piece.rotate->turns);
        });
        axis_->display(axis.value());
        turn_->display(turn.value());
        turns_->display(turns.inAll(), turns.inAny());
    }

    ChoiceField* kind_ = new ChoiceField;
    VectorField* slideMin_ = new VectorField(tr("Slide min"), -limits::coordinate, 0);
    VectorField* slideMax_ = new VectorField(tr("Slide max"), 0, limits::coordinate);
    ChoiceField* axis_ = new ChoiceField({tr("x"), tr("y (upright)"), tr("z")});
    ChoiceField* turn_ = new ChoiceField(turnNames());
    FlagGrid* turns_ = new FlagGrid(tr("Allowed"), turnNames());
};

} // namespace

Form* makeMotionForm(Workspace& workspace) {
    return new MotionForm(workspace);
}

} // namespace sightline
