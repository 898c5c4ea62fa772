#pragma once

#include "level/GameType.h"

#include <QWidget>

namespace sightline {

/// What a designer means by text typed for the field. None if it does not fit.
std::optional<FieldValue> typedValueOf(const QString& text, const TypeField& field);

/// The control for one field of a game's own type.
class ValueField : public QWidget {
    Q_OBJECT

public:
    explicit ValueField(TypeField field);

    /// None for values that differ. `targets` are what a reference or a level may name.
    void display(const std::optional<FieldValue>& value, const QStringList& targets);

signals:
    void edited(const sightline::FieldValue& value);
    /// What was typed does not fit.
    void refused(const QString& text);

private:
    void addText();
    void addChoice();

    TypeField field_;
    QWidget* control_ = nullptr;
    QAction* swatch_ = nullptr;
    QStringList values_; ///< One for each row of a choice.
};

} // namespace sightline
