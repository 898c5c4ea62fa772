#include "widgets/ValueField.h"

#include "level/GameValues.h"
#include "text/ColorText.h"
#include "widgets/Controls.h"
#include "widgets/Fields.h"
#include "widgets/Swatches.h"

#include <QColorDialog>

namespace sightline {

namespace {

using FieldKind = TypeField::Kind;

} // namespace

std::optional<FieldValue> typedValueOf(const QString& text, const TypeField& field) {
    if (field.kind == FieldKind::Color) {
        const std::optional<Color> color = parseColor(text.toStdString());
        return color ? std::optional<FieldValue>(hexOf(*color)) : std::nullopt;
    }
    if (field.kind == FieldKind::Number) {
        QLocale locale;
        locale.setNumberOptions(QLocale::RejectGroupSeparator);
        bool isNumber = false;
        if (const double number = locale.toDouble(text, &isNumber); isNumber) {
            return converted(number, field);
        }
    }
    const QString meant = field.kind == FieldKind::Text ? text : text.trimmed();
    return converted((field.kind == FieldKind::Flag ? meant.toLower() : meant).toStdString(), field);
}

ValueField::ValueField(TypeField field) : field_(std::move(field)) {
    if (field_.kind == FieldKind::Flag) {
        auto* flag = new FlagField;
        connect(flag, &QCheckBox::clicked, this, [this](bool isOn) { emit edited(isOn); });
        control_ = flag;
    } else if (field_.kind == FieldKind::Number || field_.kind == FieldKind::Text ||
               field_.kind == FieldKind::Color) {
        addText();
    } else {
        addChoice();
    }
    control_->setAccessibleName(QString::fromStdString(field_.id));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(control_);
    setFocusProxy(control_);
}

void ValueField::addText() {
    auto* text = new TextField;
    connect(text, &QLineEdit::editingFinished, this, [this, text] {
        if (text->isModified()) {
            text->setModified(false);
            const std::optional<FieldValue> value = typedValueOf(text->text(), field_);
            value ? emit edited(*value) : emit refused(text->text());
        }
    });
    if (field_.kind == FieldKind::Color) {
        swatch_ = text->addAction(swatchIcon({}), QLineEdit::LeadingPosition);
        swatch_->setText(tr("Choose a colour"));
        connect(swatch_, &QAction::triggered, this, [this, text] {
            if (const QColor color = QColorDialog::getColor(QColor(text->text()), window());
                color.isValid()) {
                emit edited(color.name().toStdString());
            }
        });
    }
    control_ = text;
}

void ValueField::addChoice() {
    auto* choice = new ChoiceField;
    connect(choice, &QComboBox::activated, this,
            [this](int row) { emit edited(values_.at(row).toStdString()); });
    control_ = choice;
}

void ValueField::display(const std::optional<FieldValue>& value, const QStringList& targets) {
    const QString text = value ? QString::fromStdString(textOf(*value)) : QString();
    if (auto* flag = qobject_cast<FlagField*>(control_)) {
        flag->display(value ? std::optional(value == FieldValue(true)) : std::nullopt);
    } else if (auto* line = qobject_cast<TextField*>(control_)) {
        line->setPlaceholderText(value ? QString() : tr("Mixed"));
        line->display(text);
        if (swatch_ != nullptr) {
            swatch_->setIcon(swatchIcon(parseColor(text.toStdString()).value_or(Color{128, 128, 128})));
        }
    } else {
        values_ = field_.kind == FieldKind::Choice ? QStringList() : QStringList{QString()} + targets;
        std::ranges::transform(field_.kind == FieldKind::Choice ? field_.choices : std::vector<std::string>(),
                               std::back_inserter(values_), &QString::fromStdString);
        if (value && !values_.contains(text)) {
            values_ << text;
        }
        QStringList rows = values_;
        std::ranges::replace(rows, QString(), tr("(none)"));
        auto* choice = static_cast<ChoiceField*>(control_);
        choice->setChoices(rows);
        choice->display(value ? std::optional(values_.indexOf(text)) : std::nullopt);
    }
}

} // namespace sightline
