#include "files/ImageDialog.h"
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
    Q_DECLARE_TR_FUNCTIONS(ImageDialog)
};

const QString sizeKey = u"image/size"_qs;
const QString transparentKey = u"image/transparent"_qs;

QSpinBox* addSide(QFormLayout& form, const QString& name, int pixels) {
    auto* field = new QSpinBox;
    field->setRange(1, ImageOptions::longestSide);
    field->setValue(pixels);
    field->setSuffix(Text::tr(" px"));
    describeControl(*field, name, Text::tr("The level is fitted into a picture of any shape."));
    form.addRow(name, field);
    return field;
}

} // namespace

std::optional<ImageOptions> askForImageOptions(QWidget& parent) {
    QSettings settings;
    const QSize stored = settings.value(sizeKey).toSize();
    const QSize size = stored.isEmpty() ? ImageOptions().size : stored;
    QDialog dialog(&parent);
    dialog.setWindowTitle(Text::tr("Export a Picture"));
    dialog.setMinimumWidth(45 * dialog.fontMetrics().averageCharWidth());
    auto* form = new QFormLayout(&dialog);
    const QSpinBox* width = addSide(*form, Text::tr("Width"), size.width());
    const QSpinBox* height = addSide(*form, Text::tr("Height"), size.height());
    auto* transparent = new QCheckBox(Text::tr("Transparent sky"));
    describeControl(*transparent, transparent->text(), Text::tr("Leaves out the level’s background."));
    transparent->setChecked(settings.value(transparentKey).toBool());
    form->addRow(transparent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const ImageOptions options{{width->value(), height->value()}, transparent->isChecked()};
    settings.setValue(sizeKey, options.size);
    settings.setValue(transparentKey, options.isTransparent);
    return options;
}

} // namespace sightline
