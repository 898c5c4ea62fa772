#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>
#include <functional>

class QLabel;

namespace sightline {

/// A few options above OK and Cancel. Each starts as it was last accepted, under its key in the settings. A
/// switch that is disabled leaves that as it is.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget& parent, const QString& title);

    void addText(const QString& text);
    /// One that is not remembered. Without a label it takes the whole width.
    void addField(const QString& label, QWidget& field);
    QCheckBox& addSwitch(const QString& key, const QString& name, const QString& tip);
    QSpinBox& addNumber(const QString& key, const QString& name, const QString& tip, int usual, int most);
    /// While `objection` gives a sentence, that shows and OK is off. It is asked at each `reconsider`.
    void objectWith(std::function<QString()> objection) { objection_ = std::move(objection); }
    void reconsider();
    /// True if it was accepted.
    bool ask();

private:
    QFormLayout* form_ = new QFormLayout(this);
    std::function<QString()> objection_;
    QLabel* objectionLabel_ = nullptr;
    QPushButton* accept_ = nullptr;
};

} // namespace sightline
