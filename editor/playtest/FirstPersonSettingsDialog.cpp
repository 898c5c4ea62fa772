#include "playtest/FirstPersonSettingsDialog.h"

#include "level/FirstPersonSettings.h"
#include "widgets/Controls.h"
#include "widgets/PlainText.h"
#include "widgets/Words.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

/// "jumpHeight" as "Jump height".
QString inWords(const std::string& key) {
    return capitalised(
        QString::fromStdString(key).replace(QRegularExpression(u"([A-Z])"_s), u" \\1"_s).toLower());
}

class FirstPersonSettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FirstPersonSettingsDialog)

public:
    FirstPersonSettingsDialog(Document& document, QWidget& parent)
        : QDialog(&parent),
          document_(document),
          objection_(makePlainLabel()),
          walk_(document.level().firstPerson) {
        constexpr std::size_t rowsPerColumn = 12;
        setWindowTitle(tr("First-Person Settings"));
        auto* columns = new QHBoxLayout;
        columns->setSpacing(20);
        QFormLayout* form = nullptr;
        for (const FirstPersonSetting& setting : allFirstPersonSettings()) {
            if (fields_.size() % rowsPerColumn == 0) {
                columns->addLayout(form = new QFormLayout);
            }
            addField(*form, setting);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                             QDialogButtonBox::RestoreDefaults);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makePlainLabel(tr("These hold for this level, and are saved in it.")));
        layout->addLayout(columns);
        layout->addWidget(objection_);
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { apply(); });
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            for (std::size_t index = 0; const FirstPersonSetting& setting : allFirstPersonSettings()) {
                fields_[index++]->setValue(FirstPersonSettings().*setting.value);
            }
        });
    }

private:
    void addField(QFormLayout& form, const FirstPersonSetting& setting) {
        const std::string key(setting.key);
        const double usual = FirstPersonSettings().*setting.value;
        QDoubleSpinBox* field = fields_.emplace_back(new QDoubleSpinBox);
        field->setDecimals(3);
        field->setRange(setting.least, setting.most);
        field->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        field->setValue(firstPersonSettingsOf(document_.level()).*setting.value);
        const QString unit = QString::fromUtf8(setting.unit);
        field->setSuffix(unit.isEmpty() || unit == u"°" ? unit : u' ' + unit);
        describeControl(
            *field, inWords(key),
            tr("From %L1 to %L2. The default is %L3.").arg(setting.least).arg(setting.most).arg(usual));
        form.addRow(field->accessibleName(), field);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, key, usual](double value) {
            if (value == usual) {
                walk_.values.erase(key);
            } else {
                walk_.values[key] = value;
            }
        });
    }

    void apply() {
        const Edit edit = [this](Draft& draft) { draft.level.firstPerson = walk_; };
        objection_->setText(document_.objectionTo(edit));
        if (objection_->text().isEmpty()) {
            document_.apply(tr("Change First-Person Settings"), edit);
            accept();
        }
    }

    Document& document_;
    QLabel* objection_;
    FirstPersonOverrides walk_;
    std::vector<QDoubleSpinBox*> fields_;
};

} // namespace

void editFirstPersonSettings(Document& document, QWidget& parent) {
    FirstPersonSettingsDialog(document, parent).exec();
}

} // namespace sightline
