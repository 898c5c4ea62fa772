#include "edit/GearEdits.h"
#include "level/Movers.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/Shared.h"
#include "widgets/ValueWords.h"

namespace sightline {

namespace {

class HandlingForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(HandlingForm)

public:
    explicit HandlingForm(Workspace& workspace) : Form(workspace, tr("In the player’s hand")) {
        addRow(tr("Draggable"), draggable_,
               tr("If not, it is locked until a change frees it. Its gears still move it."));
        connect(draggable_, &QCheckBox::clicked, this, [this](bool on) {
            applyToEach(tr("Change Lock"), [on](Body& body) { body.draggable = on; });
        });
        addRow(tr("Carries"), carries_, tr("Whether it can be dragged while the walker is on it."));
        connect(carries_, &QCheckBox::clicked, this, [this](bool on) {
            apply(tr("Change Carrying"), [&](Draft& draft) {
                forEachSelected(draft.level.pieces, draft.selection,
                                [on](Piece& piece) { piece.carries = on; });
            });
        });
        addGearRows();
        addRow(tr("Grip"), grip_,
               tr("The crank or grips that show that it moves. Drag their ring in the view to move them."));
        connect(grip_, &QComboBox::activated, this, [this](int choice) {
            applyToEach(tr("Change Grip"), [choice = static_cast<GripChoice>(choice)](Body& body) {
                body.grip.isHidden = choice == GripChoice::Hidden;
                if (choice == GripChoice::Automatic) {
                    body.grip.place.reset();
                }
            });
        });
    }

    bool appliesTo(const Level& level, const Selection& selection) const override {
        return !selection.bodies.empty() && std::ranges::all_of(selection.bodies, [&](Handle body) {
            return level.isMover(level.find(body).value());
        });
    }

    bool isAffectedBy(const LevelDiff& diff) const override {
        return diff.settings || diff.outline || !diff.bodies.empty();
    }

    void refresh() override {
        Shared<bool> draggable;
        Shared<bool> carries;
        Shared<GripChoice> grip;
        bool isPlaced = false;
        forEachSelectedBody(level(), selection(), [&](const Body& body) {
            draggable.add(body.draggable);
            grip.add(body.grip.isHidden ? GripChoice::Hidden
                     : body.grip.place  ? GripChoice::Placed
                                        : GripChoice::Automatic);
            isPlaced = isPlaced || body.grip.place;
        });
        forEachSelected(level().pieces, selection(), [&](const Piece& piece) { carries.add(piece.carries); });
        draggable_->display(draggable.value());
        carries_->display(carries.value());
        grip_->setChoices(
            QStringList{tr("Shown"), tr("Hidden"), tr("Where it was put")}.first(isPlaced ? 3 : 2));
        grip_->display(grip.value());
        // What is set stays in reach, though it has no effect.
        setRowVisible(draggable_, level().walksFreely() || draggable.value() != true);
        setRowVisible(carries_, countSelectedMirrors(level(), selection()) == 0 &&
                                    (level().walksFreely() || carries.value() != true));
        refreshGear();
    }

private:
    enum class GripChoice : std::uint8_t { Automatic, Hidden, Placed };

    void applyToEach(const QString& name, const std::function<void(Body&)>& edit) {
        apply(name, [&](Draft& draft) { forEachSelectedBody(draft.level, draft.selection, edit); });
    }

    void addGearRows() {
        addRow(tr("Geared to"), partner_,
               tr("A mover that goes a notch whenever this one does. Or click it with Pair and Gear."));
        addRow(tr("Reversed"), reversed_, tr("Whether the two go against each other."));
        const auto gear = [this] {
            const Handle mover = *selection().bodies.begin();
            apply(tr("Gear"), [&](Draft& draft) {
                const int choice = partner_->currentIndex();
                choice > 0 ? gearWith(draft.level, mover, partners_[choice - 1], reversed_->isChecked())
                           : takeOutOfTrain(draft.level, mover);
            });
        };
        connect(partner_, &QComboBox::activated, this, gear);
        connect(reversed_, &QCheckBox::clicked, this, gear);
    }

    void refreshGear() {
        const Body& own = level().body(*selection().bodies.begin());
        const bool isShown =
            selection().bodies.size() == 1 && (level().walksFreely() || isGeared(level(), own.handle));
        std::optional<Gear> gear = own.gear;
        QStringList ids{tr("Nothing")};
        partners_.clear();
        for (const BodyIndex mover : isShown ? moversOf(level()) : std::vector<BodyIndex>()) {
            const Body& other = level().body(mover);
            if (!gear && other.gear && other.gear->with == own.handle) {
                gear = Gear{other.handle, other.gear->isReversed};
            }
            if (other.handle != own.handle) {
                ids << idOf(other);
                partners_ << other.handle;
            }
        }
        partner_->setChoices(ids);
        partner_->display(std::optional(gear ? partners_.indexOf(gear->with) + 1 : 0));
        reversed_->display(gear && gear->isReversed);
        setRowVisible(partner_, isShown);
        setRowVisible(reversed_, isShown && gear);
    }

    FlagField* draggable_ = new FlagField;
    FlagField* carries_ = new FlagField;
    ChoiceField* partner_ = new ChoiceField;
    QList<Handle> partners_;
    FlagField* reversed_ = new FlagField;
    ChoiceField* grip_ = new ChoiceField;
};

} // namespace

Form* makeHandlingForm(Workspace& workspace) {
    return new HandlingForm(workspace);
}

} // namespace sightline
