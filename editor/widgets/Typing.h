#pragma once

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>

namespace sightline {

/// Makes the field that is being typed in hand over its value, as leaving it would. Call it before the level
/// is read as a whole, or another takes its place.
inline void finishTyping() {
    QWidget* field = QApplication::focusWidget();
    if (qobject_cast<QLineEdit*>(field) != nullptr || qobject_cast<QAbstractSpinBox*>(field) != nullptr) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace sightline
