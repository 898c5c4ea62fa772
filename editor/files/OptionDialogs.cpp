#include "files/OptionDialogs.h"

#include "files/FormDialog.h"
#include <QCoreApplication>

namespace sightline {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(OptionDialogs)
};

} // namespace

std::optional<ExportSettings> askForExportSettings(QWidget& parent, bool hasSelection) {
    FormDialog dialog(parent, Text::tr("Export Options"));
    const auto addSwitch = [&](const QString& flag, const QString& text) {
        return &dialog.addSwitch(u"export/"_qs + flag, text, Text::tr("On the command line: --%1").arg(flag));
    };
    QCheckBox* selectionOnly = addSwitch(u"only"_qs, Text::tr("Only what is selected"));
    selectionOnly->setEnabled(hasSelection);
    selectionOnly->setChecked(hasSelection && selectionOnly->isChecked());
    std::vector<QCheckBox*> boxes;
    std::ranges::transform(writeSwitches, std::back_inserter(boxes), [&](const WriteSwitch& option) {
        return addSwitch(QString::fromUtf8(option.name),
                         QCoreApplication::translate("WriteSwitch", option.description));
    });
    const QSpinBox& segments = dialog.addNumber(u"export/segments"_qs, Text::tr("Curve segments"),
                                                Text::tr("How many flat strips stand for a quarter circle."),
                                                defaultCurveSegments, maxCurveSegments);
    if (!dialog.ask()) {
        return std::nullopt;
    }
    ExportSettings settings;
    settings.isSelectionOnly = selectionOnly->isChecked();
    settings.options.curveSegments = segments.value();
    for (std::size_t index = 0; const WriteSwitch& option : writeSwitches) {
        settings.options.*option.value = boxes[index++]->isChecked();
    }
    return settings;
}

std::optional<ImageOptions> askForImageOptions(QWidget& parent) {
    FormDialog dialog(parent, Text::tr("Export a Picture"));
    const auto addSide = [&](const QString& key, const QString& name, int usual) {
        QSpinBox& field =
            dialog.addNumber(key, name, Text::tr("The level is fitted into a picture of any shape."), usual,
                             ImageOptions::longestSide);
        field.setSuffix(Text::tr(" px"));
        return &field;
    };
    const QSpinBox* width = addSide(u"image/width"_qs, Text::tr("Width"), ImageOptions().size.width());
    const QSpinBox* height = addSide(u"image/height"_qs, Text::tr("Height"), ImageOptions().size.height());
    const QCheckBox& transparent = dialog.addSwitch(u"image/transparent"_qs, Text::tr("Transparent sky"),
                                                    Text::tr("Leaves out the level’s background."));
    if (!dialog.ask()) {
        return std::nullopt;
    }
    return ImageOptions{{width->value(), height->value()}, transparent.isChecked()};
}

std::optional<Voxelising> askForVoxelising(QWidget& parent, const QString& fileName) {
    FormDialog dialog(parent, Text::tr("Import a Mesh"));
    dialog.addText(Text::tr("“%1” holds a mesh, which will be rebuilt in blocks.").arg(fileName));
    QSpinBox& height = dialog.addNumber(u"mesh/height"_qs, Text::tr("Height"),
                                        Text::tr("The other sides follow in proportion."),
                                        Voxelising().height, Voxelising::mostHeight);
    height.setSuffix(Text::tr(" cells"));
    const QCheckBox& hollow =
        dialog.addSwitch(u"mesh/hollow"_qs, Text::tr("Hollow"),
                         Text::tr("Builds only the surface, and leaves the inside empty."));
    const QCheckBox& zUp = dialog.addSwitch(u"mesh/zUp"_qs, Text::tr("Z is up in the file"),
                                            Text::tr("As in most STL and PLY files from Blender or CAD."));
    if (!dialog.ask()) {
        return std::nullopt;
    }
    return Voxelising{height.value(), hollow.isChecked(), zUp.isChecked()};
}

} // namespace sightline
