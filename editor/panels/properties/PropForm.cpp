#include "edit/FixtureEdits.h"
#include "edit/PropEdits.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/PropNames.h"
#include "widgets/ValueWords.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

class PropForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(PropForm)

public:
    explicit PropForm(Workspace& workspace) : Form(workspace, tr("Ornament")) {
        addChoice(tr("Model"), model_, tr("Another of the kit that fits the same place."),
                  [this](Prop& prop, int choice) { prop.model = models_[choice]->id; });
        addChoice(tr("Size"), size_, tr("How many cells wide or high it is."),
                  [](Prop& prop, int choice) { prop.size = choice + 1; });
        addChoice(tr("Material"), material_, tr("Of its frame, walls or stem."),
                  [](Prop& prop, int choice) { prop.material = static_cast<MaterialIndex>(choice); });
        addChoice(tr("Accent"), accent_, tr("Of its pane, roof, cloth, lamp or leaves."),
                  [](Prop& prop, int choice) { prop.accent = static_cast<MaterialIndex>(choice); });
        auto* turn = new QPushButton(tr("Turn"));
        addRow(tr("Direction"), turn, tr("Turns it by a quarter on its side."));
        connect(turn, &QPushButton::clicked, this, [this] {
            apply(tr("Turn Prop"), [this](Draft& draft) { turnProp(draft.level, handle()); });
        });
    }

    bool appliesTo(const Level& level, const Selection& selection) const override {
        return selection.fixture && fixtureOf(level, *selection.fixture).prop() != nullptr;
    }
    bool isAffectedBy(const LevelDiff& diff) const override {
        return diff.materials || diff.outline || !diff.bodies.empty();
    }

    void refresh() override {
        const Prop& prop = *fixtureOf(level(), handle()).prop();
        const PropModel* own = findPropModel(prop.model);
        QStringList names;
        models_.clear();
        for (const PropModel& model : propKit()) {
            if (own == nullptr || model.place == own->place) {
                models_ << &model;
                names << nameOf(model);
            }
        }
        model_->setChoices(names);
        model_->display(own != nullptr ? std::optional(models_.indexOf(own)) : std::nullopt);
        setRowVisible(size_, own != nullptr && own->sizing != PropModel::Sizing::None);
        size_->display(std::optional(prop.size - 1));
        for (const auto& [field, material] : {std::pair(material_, prop.material), {accent_, prop.accent}}) {
            field->setChoices(materialIdsOf(level()));
            field->display(std::optional(material));
        }
    }

private:
    FixtureHandle handle() const { return selection().fixture.value(); }

    void addChoice(const QString& label, ChoiceField* field, const QString& toolTip,
                   const std::function<void(Prop&, int)>& set) {
        addRow(label, field, toolTip);
        connect(field, &QComboBox::activated, this, [this, set](int choice) {
            apply(tr("Change Prop"),
                  [&](Draft& draft) { set(*fixtureOf(draft.level, handle()).prop(), choice); });
        });
    }

    ChoiceField* model_ = new ChoiceField;
    ChoiceField* size_ = new ChoiceField({u"1"_s, u"2"_s, u"3"_s});
    ChoiceField* material_ = new ChoiceField;
    ChoiceField* accent_ = new ChoiceField;
    QList<const PropModel*> models_;
};

} // namespace

Form* makePropForm(Workspace& workspace) {
    return new PropForm(workspace);
}

} // namespace sightline
