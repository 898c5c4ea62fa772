#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <optional>

// Qt's plain controls, taught to show a value that differs among several things. `display` takes none for
// that, and never emits the signal by which the control reports the designer's input.
namespace sightline {

/// Reports through `textEdited` or `editingFinished`.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();
    /// Keeps the caret if that is the text already.
    void display(const QString& value);
};

/// Reports through `clicked`.
class FlagField : public QCheckBox {
    Q_OBJECT

public:
    using QCheckBox::QCheckBox;
    void display(std::optional<bool> value);

protected:
    void nextCheckState() override;
};

/// Reports through `activated`.
class ChoiceField : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceField(const QStringList& choices = {});
    /// Does nothing if they are the same as before.
    void setChoices(const QStringList& choices);

    /// Takes a position among the choices, as a number or an enumerator.
    template <typename Index>
    void display(std::optional<Index> choice) {
        setCurrentIndex(choice ? static_cast<int>(*choice) : -1);
    }

private:
    QStringList choices_;
};

} // namespace sightline
