#include "io/FormDialog.h"

#include "widgets/Controls.h"
#include "widgets/PlainText.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace sightline {

FormDialog::FormDialog(QWidget& parent, const QString& title) : QDialog(&parent) {
    setWindowTitle(title);
    setMinimumWidth(45 * fontMetrics().averageCharWidth());
}

void FormDialog::addText(const QString& text) {
    form_->addRow(makePlainLabel(text));
}

void FormDialog::addField(const QString& label, QWidget& field) {
    label.isEmpty() ? form_->addRow(&field) : form_->addRow(label, &field);
}

QCheckBox& FormDialog::addSwitch(const QString& key, const QString& name, const QString& tip) {
    auto* box = new QCheckBox(name);
    describeControl(*box, name, tip);
    box->setChecked(QSettings().value(key).toBool());
    connect(this, &QDialog::accepted, box, [=] {
        if (box->isEnabled()) {
            QSettings().setValue(key, box->isChecked());
        }
    });
    form_->addRow(box);
    return *box;
}

QSpinBox& FormDialog::addNumber(const QString& key, const QString& name, const QString& tip, int usual,
                                int most) {
    auto* field = new QSpinBox;
    describeControl(*field, name, tip);
    field->setRange(1, most);
    const int stored = QSettings().value(key).toInt();
    field->setValue(stored > 0 ? stored : usual);
    QTimer::singleShot(0, field, [field] {
        if (field->hasFocus()) {
            field->selectAll();
        }
    });
    connect(this, &QDialog::accepted, field, [=] { QSettings().setValue(key, field->value()); });
    form_->addRow(name, field);
    return *field;
}

void FormDialog::reconsider() {
    if (objectionLabel_ != nullptr) {
        objectionLabel_->setText(objection_());
        accept_->setEnabled(objectionLabel_->text().isEmpty());
    }
}

bool FormDialog::ask() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    if (objection_) {
        objectionLabel_ = makePlainLabel();
        objectionLabel_->setObjectName(QStringLiteral("objection"));
        form_->addRow(objectionLabel_);
        reconsider();
    }
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return exec() == QDialog::Accepted;
}

} // namespace sightline
