#include "panels/library/TypeDialog.h"

#include "edit/TypeEdits.h"
#include "io/FormDialog.h"
#include "level/Instances.h"
#include "text/ColorText.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/RowList.h"
#include "widgets/ValueField.h"
#include "widgets/Words.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

QString joinedChoices(const std::vector<std::string>& choices) {
    QStringList texts;
    std::ranges::transform(choices, std::back_inserter(texts), &QString::fromStdString);
    return texts.join(u", "_s);
}

/// One field of the type: its name, what it holds, its default and its choices.
class FieldRow : public QWidget {
public:
    /// `inUse` are the values that the level has for it, which become the choices if it is made a choice.
    FieldRow(std::optional<TypeField> present, std::vector<std::string> inUse,
             const std::function<void()>& onEdit)
        : present_(std::move(present)) {
        const TypeField field = present_.value_or(TypeField{.kind = TypeField::Kind::Number});
        name_->setText(QString::fromStdString(field.id));
        name_->setPlaceholderText(Text::tr("Name"));
        kind_->addItems({Text::tr("Number"), Text::tr("Text"), Text::tr("Flag"), Text::tr("Colour"),
                         Text::tr("Choice"), Text::tr("Reference"), Text::tr("Level")});
        kind_->setCurrentIndex(static_cast<int>(field.kind));
        usual_->setText(field.usual ? QString::fromStdString(textOf(*field.usual)) : QString());
        usual_->setPlaceholderText(Text::tr("Default"));
        choices_->setText(joinedChoices(field.choices));
        choices_->setPlaceholderText(Text::tr("Choices"));
        describeControl(*name_, Text::tr("Field name"), Text::tr("Its values follow if it is renamed."));
        describeControl(*kind_, Text::tr("Field type"),
                        Text::tr("A reference names a piece, a mirror or a fixture."));
        describeControl(*usual_, Text::tr("Field default"),
                        Text::tr("For whatever does not set it. A flag takes true or false."));
        describeControl(*choices_, Text::tr("Field choices"), Text::tr("With commas between them."));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (QWidget* control : std::initializer_list<QWidget*>{name_, kind_, usual_, choices_}) {
            row->addWidget(control, control == kind_ ? 0 : 1);
        }
        setFocusProxy(name_);
        for (const QLineEdit* line : {name_, usual_, choices_}) {
            connect(line, &QLineEdit::textChanged, this, onEdit);
        }
        choices_->setEnabled(field.kind == TypeField::Kind::Choice);
        connect(kind_, &QComboBox::currentIndexChanged, this,
                [this, onEdit, inUse = std::move(inUse)](int kind) {
                    choices_->setEnabled(static_cast<TypeField::Kind>(kind) == TypeField::Kind::Choice);
                    if (choices_->isEnabled() && choices_->text().isEmpty()) {
                        choices_->setText(joinedChoices(inUse));
                    }
                    onEdit();
                });
    }

    bool isNew() const { return !present_; }

    /// A default that does not fit stays as it was typed, for validation to name.
    TypeField field() const {
        const std::string id = name_->text().trimmed().toStdString();
        TypeField field = present_.value_or(TypeField{.id = id});
        renameLastingly(field, id);
        field.kind = static_cast<TypeField::Kind>(kind_->currentIndex());
        if (!choices_->isEnabled() || choices_->text() != joinedChoices(field.choices)) {
            field.choices.clear();
            for (const QString& choice :
                 choices_->isEnabled() ? choices_->text().split(u',') : QStringList()) {
                if (!choice.trimmed().isEmpty()) {
                    field.choices.push_back(choice.trimmed().toStdString());
                }
            }
        }
        const QString usual = usual_->text();
        field.usual = usual.isEmpty()
                          ? std::nullopt
                          : std::optional(typedValueOf(usual, field).value_or(usual.toStdString()));
        // Reordering the choices must not change what is left unset.
        if (const FieldValue earlier = defaultOf(present_.value_or(field));
            present_ && !present_->usual && !field.usual && field.kind == TypeField::Kind::Choice &&
            fits(earlier, field) && defaultOf(field) != earlier) {
            field.usual = earlier;
        }
        return field;
    }

private:
    std::optional<TypeField> present_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* kind_ = new QComboBox;
    QLineEdit* usual_ = new QLineEdit;
    QLineEdit* choices_ = new QLineEdit;
};

std::vector<std::string> valuesInUse(const Level& level, const GameType& type, const TypeField& field) {
    std::set<std::string> texts;
    forEachValueOwner(level, [&](ValueOwner /*owner*/, const std::string& id, const FieldValues& values) {
        if (id == type.id) {
            texts.insert(textOf(valueOf(values, field)));
        }
    });
    texts.erase("");
    return {texts.begin(), texts.end()};
}

/// Something new must not pass for another that once had its name.
void giveOwnLastingId(auto& added, const auto& others) {
    const std::string first = numberedUnless(added.id, [&](const std::string& id) {
        return std::ranges::any_of(others, [&](const auto& other) { return other.lastingId() == id; });
    });
    added.firstId = first == added.id ? "" : first;
}

class TypeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TypeDialog)

public:
    TypeDialog(QWidget& parent, const Level& level, const std::optional<GameType>& present)
        : FormDialog(parent, present ? tr("Edit Type") : tr("New Type")), level_(level), present_(present) {
        const GameType type = present.value_or(GameType());
        setMinimumWidth(95 * fontMetrics().averageCharWidth());
        const auto onEdit = [this] { reconsider(); };
        name_->setText(QString::fromStdString(type.id));
        name_->setPlaceholderText(tr("gem, chime, camera-cue…"));
        subject_->addItems({tr("Fixtures, which sit on a side of a block"), tr("Pieces")});
        subject_->setCurrentIndex(static_cast<int>(type.subject));
        const QStringList iconNames{tr("Gem"), tr("Star"), tr("Sound"), tr("Camera"), tr("Note"), tr("Ring")};
        for (const QString& name : iconNames) {
            icon_->addItem(themedIcon(iconNameOf(static_cast<GameType::Icon>(icon_->count()))), name);
        }
        icon_->setCurrentIndex(static_cast<int>(type.icon));
        color_ = type.color;
        auto* color = new ValueField({.id = tr("Type colour").toStdString(), .kind = TypeField::Kind::Color});
        const auto showColor = [this, color] { color->display(hexOf(color_), {}); };
        showColor();
        connect(color, &ValueField::refused, this, showColor);
        connect(color, &ValueField::edited, this, [this, showColor](const FieldValue& code) {
            color_ = parseColor(textOf(code)).value();
            showColor();
        });
        mustReach_->setChecked(type.mustBeReached);
        fields_ = new RowList(tr("Add a Field"), [onEdit] { return new FieldRow({}, {}, onEdit); });
        for (const TypeField& field : type.fields) {
            fields_->append(new FieldRow(field, valuesInUse(level, type, field), onEdit));
        }
        describeControl(*name_, tr("Type name"), tr("As the game’s code will know it."));
        describeControl(*subject_, tr("Type for"), tr("A piece takes its type in the Properties panel."));
        describeControl(*icon_, tr("Type icon"), tr("For its badge in the view."));
        describeControl(*mustReach_, tr("Must be reached"), tr("Each fixture may say otherwise for itself."));
        addField(tr("Name"), *name_);
        addField(tr("For"), *subject_);
        addField(tr("Icon"), *icon_);
        addField(tr("Colour"), *color);
        addField(u" "_s, *mustReach_);
        addField(tr("Fields"), *fields_);
        misfits_->setObjectName(u"misfits"_s);
        addField({}, *misfits_);
        connect(name_, &QLineEdit::textChanged, this, onEdit);
        connect(subject_, &QComboBox::currentIndexChanged, this, onEdit);
        connect(fields_, &RowList::changed, this, onEdit);
        objectWith([this] { return tryOut(); });
    }

    GameType type() const {
        const std::string id = name_->text().trimmed().toStdString();
        GameType type = present_.value_or(GameType{.id = id});
        present_ ? renameLastingly(type, id) : giveOwnLastingId(type, level_.types);
        type.subject = static_cast<GameType::Subject>(subject_->currentIndex());
        type.icon = static_cast<GameType::Icon>(icon_->currentIndex());
        type.color = color_;
        type.mustBeReached = mustReach_->isChecked() && type.subject == GameType::Subject::Fixture;
        type.fields.clear();
        std::vector<TypeField> kept;
        for (const QWidget* row : fields_->rows()) {
            type.fields.push_back(static_cast<const FieldRow*>(row)->field());
            if (!static_cast<const FieldRow*>(row)->isNew()) {
                kept.push_back(type.fields.back());
            }
        }
        for (std::size_t index = 0; const QWidget* row : fields_->rows()) {
            if (TypeField& field = type.fields[index++]; static_cast<const FieldRow*>(row)->isNew()) {
                giveOwnLastingId(field, kept);
                kept.push_back(field);
            }
        }
        return type;
    }

private:
    QString tryOut() {
        mustReach_->setEnabled(subject_->currentIndex() == static_cast<int>(GameType::Subject::Fixture));
        misfits_->clear();
        try {
            Level tried = level_;
            defineType(tried, type());
            if (const std::size_t had = misfitValuesIn(level_), has = misfitValuesIn(tried); has > had) {
                misfits_->setText(tr("Values in this level that would no longer fit: %1. They are kept, and "
                                     "listed under Problems.")
                                      .arg(has - had));
            }
            return {};
        } catch (const EditRefused& refusal) {
            return sentenceOf(refusal);
        }
    }

    const Level& level_;
    std::optional<GameType> present_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* subject_ = new QComboBox;
    QComboBox* icon_ = new QComboBox;
    Color color_;
    QCheckBox* mustReach_ = new QCheckBox(tr("The walker must be able to reach each one"));
    RowList* fields_;
    QLabel* misfits_ = makePlainLabel();
};

} // namespace

std::optional<GameType> askForType(QWidget& parent, const Level& level,
                                   const std::optional<GameType>& present) {
    TypeDialog dialog(parent, level, present);
    return dialog.ask() ? std::optional(dialog.type()) : std::nullopt;
}

} // namespace sightline
