#include "widgets/Fields.h"

#include "widgets/Controls.h"

namespace sightline {

TextField::TextField() {
    behaveAsField(*this);
    setMaxLength(std::numeric_limits<int>::max());
}

void TextField::display(const QString& value) {
    if (text() != value) {
        setText(value);
        if (!hasFocus()) {
            setCursorPosition(0);
        }
    }
}

void FlagField::display(std::optional<bool> value) {
    setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
}

void FlagField::nextCheckState() {
    display(checkState() != Qt::Checked);
}

ChoiceField::ChoiceField(const QStringList& choices) {
    behaveAsField(*this);
    setPlaceholderText(tr("Mixed"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setChoices(choices);
}

void ChoiceField::setChoices(const QStringList& choices) {
    if (std::exchange(choices_, choices) != choices) {
        clear();
        addItems(choices);
    }
}

} // namespace sightline
