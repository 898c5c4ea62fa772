#include "edit/ChangeEdits.h"
#include "edit/FixtureEdits.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/ValueWords.h"

namespace sightline {

namespace {

class FixtureForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(FixtureForm)

public:
    explicit FixtureForm(Workspace& workspace) : Form(workspace, {}) {
        addRow(tr("Id"), id_, tr("Its name, which no piece, mirror or other fixture has."));
        connect(id_, &QLineEdit::editingFinished, this, &FixtureForm::rename);
        addRow(tr("Comes up"), comesUp_,
               tr("Whether it rises again once it is left. If not, it works once."));
        connect(comesUp_, &QCheckBox::clicked, this, [this](bool on) {
            apply(tr("Change Plate"), [&](Draft& draft) {
                setComesUp(
                    draft.level, handle(), on,
                    openingOf(draft.level, this->workspace().current()->shownStage.stage()).arrangement);
            });
        });
        addRow(tr("Leads to"), partner_, tr("The door at its other end. Or click that with Pair and Gear."));
        connect(partner_, &QComboBox::activated, this, [this](int choice) {
            apply(tr("Pair Doors"), [&](Draft& draft) {
                choice > 0 ? pairDoors(draft.level, handle(), doors_[choice - 1])
                           : unpairDoor(draft.level, handle());
            });
        });
    }

    bool appliesTo(const Level& /*level*/, const Selection& selection) const override {
        return selection.fixture.has_value();
    }
    bool isAffectedBy(const LevelDiff& diff) const override { return diff.outline || !diff.bodies.empty(); }

    void refresh() override {
        const auto [piece, fixture] = findFixture(level(), handle()).value();
        const QString kind = fixture->plate() != nullptr  ? tr("Plate")
                             : fixture->door() != nullptr ? tr("Door")
                             : fixture->prop() != nullptr ? tr("Prop")
                                                          : QString::fromStdString(fixture->kindName());
        setTitle(tr("%1 on %2").arg(kind, idOf(level().body(piece))));
        id_->display(idOf(*fixture));
        setRowVisible(comesUp_, fixture->plate() != nullptr);
        setRowVisible(partner_, fixture->door() != nullptr);
        comesUp_->display(fixture->plate() != nullptr && fixture->plate()->release);
        QStringList ids{tr("Nowhere")};
        doors_.clear();
        forEachFixture(level(), [&](const Fixture& other) {
            if (other.door() != nullptr && other.handle != handle()) {
                ids << idOf(other);
                doors_ << other.handle;
            }
        });
        const std::vector<FixtureHandle> partners = partnersOfDoor(level(), handle());
        partner_->setChoices(ids);
        partner_->display(std::optional(partners.empty() ? 0 : doors_.indexOf(partners.front()) + 1));
    }

private:
    FixtureHandle handle() const { return selection().fixture.value(); }

    void rename() {
        // The field also finishes by losing the focus as its subject goes.
        if (!id_->isModified() || workspace().document() == nullptr || !selection().fixture) {
            return;
        }
        id_->setModified(false);
        if (const std::string id = id_->text().toStdString(); id.empty()) {
            refresh();
        } else {
            apply(tr("Rename"), [&](Draft& draft) { renameFixture(draft.level, handle(), id); });
        }
    }

    TextField* id_ = new TextField;
    FlagField* comesUp_ = new FlagField;
    ChoiceField* partner_ = new ChoiceField;
    QList<FixtureHandle> doors_;
};

} // namespace

Form* makeFixtureForm(Workspace& workspace) {
    return new FixtureForm(workspace);
}

} // namespace sightline
