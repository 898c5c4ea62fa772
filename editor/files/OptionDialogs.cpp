#include "files/ExportDialog.h"
#include "widgets/Controls.h"
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace sightline {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)
};

const QString segmentsKey = u"export/segments"_qs;
const QString selectionKey = u"export/selection"_qs;

QString keyOf(const WriteSwitch& option) {
    return u"export/"_qs + QString::fromUtf8(option.name);
}

} // namespace

std::optional<ExportSettings> askForExportSettings(QWidget& parent, bool hasSelection) {
    QSettings stored;
    QDialog dialog(&parent);
    dialog.setWindowTitle(Text::tr("Export Options"));
    auto* form = new QFormLayout(&dialog);
    const auto addSwitch = [&](const QString& key, const QString& text, const QString& flag) {
        auto* box = new QCheckBox(text);
        describeControl(*box, text, Text::tr("On the command line: --%1").arg(flag));
        box->setChecked(stored.value(key).toBool());
        form->addRow(box);
        return box;
    };
    QCheckBox* selectionOnly = addSwitch(selectionKey, Text::tr("Only what is selected"), u"only"_qs);
    selectionOnly->setEnabled(hasSelection);
    selectionOnly->setChecked(hasSelection && selectionOnly->isChecked());
    std::vector<QCheckBox*> boxes;
    std::ranges::transform(writeSwitches, std::back_inserter(boxes), [&](const WriteSwitch& option) {
        return addSwitch(keyOf(option), QCoreApplication::translate("WriteSwitch", option.description),
                         QString::fromUtf8(option.name));
    });
    auto* segments = new QSpinBox;
    segments->setRange(1, maxCurveSegments);
    const int storedSegments = stored.value(segmentsKey).toInt();
    segments->setValue(storedSegments > 0 ? storedSegments : defaultCurveSegments);
    describeControl(*segments, Text::tr("Curve segments"),
                    Text::tr("How many flat strips stand for a quarter circle."));
    form->addRow(segments->accessibleName(), segments);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }

    ExportSettings settings{{.curveSegments = segments->value()}, selectionOnly->isChecked()};
    stored.setValue(segmentsKey, segments->value());
    stored.setValue(selectionKey, settings.isSelectionOnly);
    for (std::size_t index = 0; const WriteSwitch& option : writeSwitches) {
        settings.options.*option.value = boxes[index++]->isChecked();
        stored.setValue(keyOf(option), settings.options.*option.value);
    }
    return settings;
}

} // namespace sightline
