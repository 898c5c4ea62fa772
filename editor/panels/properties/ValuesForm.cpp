#include "edit/FixtureEdits.h"
#include "edit/TypeEdits.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/PlainText.h"
#include "widgets/Shared.h"
#include "widgets/ValueField.h"
#include "widgets/ValueWords.h"

#include <QFormLayout>
#include <QLabel>

namespace sightline {

namespace {

std::vector<ValueOwner> valueOwnersIn(const Level& level, const Selection& selection) {
    std::vector<ValueOwner> owners;
    if (selection.fixture && fixtureOf(level, *selection.fixture).other() != nullptr) {
        owners.emplace_back(*selection.fixture);
    }
    forEachSelected(level.pieces, selection, [&](const Piece& piece) { owners.emplace_back(piece.handle); });
    return owners;
}

class ValuesForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(ValuesForm)

public:
    explicit ValuesForm(Workspace& workspace) : Form(workspace, tr("For the game")) {
        addRow(tr("Type"), type_, tr("One of the game’s own, which the Library panel defines."));
        connect(type_, &QComboBox::activated, this, [this](int choice) {
            editEach(tr("Change Type"), [id = typeIds_.at(choice).toStdString()](
                                            Level& level, ValueOwner owner) { typeIdOf(level, owner) = id; });
        });
        addRow(tr("Must reach"), mustReach_, tr("Makes it an error if no play takes the walker here."));
        connect(mustReach_, &QCheckBox::clicked, this, [this](bool isOn) {
            editEach(tr("Change Fixture"), [isOn](Level& level, ValueOwner owner) {
                Fixture& fixture = fixtureOf(level, std::get<FixtureHandle>(owner));
                fixture.other()->mustBeReached.reset();
                if (mustBeReached(level, fixture) != isOn) {
                    fixture.other()->mustBeReached = isOn;
                }
            });
        });
        auto* holder = new QWidget;
        rows_ = new QFormLayout(holder);
        rows_->setContentsMargins({});
        rows_->setSpacing(4);
        addWideRow(holder);
    }

    bool appliesTo(const Level& level, const Selection& selection) const override {
        const bool hasPieceTypes =
            std::ranges::count(level.types, GameType::Subject::Piece, &GameType::subject) > 0;
        return (selection.fixture || hasPieceTypes) && !valueOwnersIn(level, selection).empty();
    }
    bool isAffectedBy(const LevelDiff& diff) const override {
        return diff.settings || diff.outline || !diff.bodies.empty();
    }

    void refresh() override {
        const std::vector<ValueOwner> owners = valueOwnersIn(level(), selection());
        const GameType::Subject subject = subjectOf(owners.front());
        Shared<std::string> id;
        std::ranges::for_each(owners, [&](ValueOwner owner) { id.add(typeIdOf(level(), owner)); });
        displayTypes(subject, id.value());
        setRowVisible(mustReach_, selection().fixture.has_value());
        mustReach_->display(selection().fixture &&
                            mustBeReached(level(), fixtureOf(level(), *selection().fixture)));

        const GameType* type = id.value() ? findType(level().types, *id.value(), subject) : nullptr;
        buildRowsFor(type != nullptr ? type->fields : std::vector<TypeField>());
        for (std::size_t index = 0; index < fields_.size(); ++index) {
            Shared<FieldValue> value;
            for (const ValueOwner owner : owners) {
                value.add(valueOf(valuesOf(level(), owner), fields_[index]));
            }
            controls_[index]->display(value.value(), targetsOf(fields_[index]));
        }
    }

private:
    void editEach(const QString& name, const std::function<void(Level&, ValueOwner)>& edit) {
        apply(name, [&](Draft& draft) {
            for (const ValueOwner owner : valueOwnersIn(draft.level, draft.selection)) {
                edit(draft.level, owner);
            }
        });
    }

    void displayTypes(GameType::Subject subject, const std::optional<std::string>& chosen) {
        typeIds_ = subject == GameType::Subject::Piece ? QStringList{QString()} : QStringList();
        for (const GameType& type : level().types) {
            if (type.subject == subject) {
                typeIds_ << QString::fromStdString(type.id);
            }
        }
        const QString id = QString::fromStdString(chosen.value_or(""));
        if (chosen && !typeIds_.contains(id)) {
            typeIds_ << id;
        }
        QStringList names = typeIds_;
        std::ranges::replace(names, QString(), tr("(none)"));
        type_->setChoices(names);
        type_->display(chosen ? std::optional(typeIds_.indexOf(id)) : std::nullopt);
    }

    QStringList targetsOf(const TypeField& field) const {
        if (field.kind != TypeField::Kind::Reference) {
            return workspace().document()->projectLevels().value_or(QStringList());
        }
        QStringList ids;
        for (BodyIndex body = 0; body < level().bodyCount(); ++body) {
            ids << idOf(level().body(body));
        }
        forEachFixture(level(), [&](const Fixture& fixture) {
            ids += fixture.prop() == nullptr ? QStringList{idOf(fixture)} : QStringList();
        });
        return ids;
    }

    void buildRowsFor(const std::vector<TypeField>& fields) {
        if (std::exchange(fields_, fields) == fields) {
            return;
        }
        controls_.clear();
        while (rows_->rowCount() > 0) {
            const auto [label, control] = rows_->takeRow(0);
            for (QLayoutItem* item : {label, control}) {
                item->widget()->disconnect(this);
                item->widget()->hide();
                item->widget()->deleteLater(); // Its own signal may have led here.
                delete item;
            }
        }
        for (const TypeField& field : fields) {
            const QString name = QString::fromStdString(field.id);
            ValueField* control = controls_.emplace_back(new ValueField(field));
            rows_->addRow(makeLabel(name, plainToolTip(name)), control);
            connect(control, &ValueField::edited, this, [this, id = field.id](const FieldValue& value) {
                editEach(tr("Change Value"),
                         [&](Level& level, ValueOwner owner) { valuesOf(level, owner)[id] = value; });
            });
            connect(control, &ValueField::refused, this, [this, name](const QString& text) {
                emit workspace().notice(tr("“%1” does not fit the field “%2”.").arg(text, name));
                if (workspace().document() != nullptr && appliesTo(level(), selection())) {
                    refresh();
                }
            });
        }
    }

    ChoiceField* type_ = new ChoiceField;
    FlagField* mustReach_ = new FlagField;
    QFormLayout* rows_ = nullptr;
    QStringList typeIds_;
    std::vector<TypeField> fields_;
    std::vector<ValueField*> controls_;
};

} // namespace

Form* makeValuesForm(Workspace& workspace) {
    return new ValuesForm(workspace);
}

} // namespace sightline
