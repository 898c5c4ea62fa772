#include "projects/LevelNameDialog.h"

#include "files/FileDialogs.h"
#include "io/FormDialog.h"
#include "level/Instances.h"
#include "widgets/Controls.h"
#include "widgets/Words.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace sightline {

std::optional<LevelName> askForLevelName(QWidget& parent, const QString& title, const ProjectFile& project,
                                         const LevelName& present) {
    const QStringList& levels = project.project.levels;
    const QFileInfo model(!present.path.isEmpty() ? present.path
                          : levels.isEmpty() || !project.folder.holds(project.folder.pathOf(levels.last()))
                              ? u"levels/a.json"_s
                              : levels.last());
    const QString ending = present.path.isEmpty() ? u".json"_s : u'.' + model.suffix();
    // A listing without a file may be pointed at one that is there.
    const bool hasFile = present.path.isEmpty() || QFileInfo::exists(project.folder.pathOf(present.path));
    const auto isTaken = [&](const QString& path) {
        return path != present.path &&
               (levels.contains(path) || (hasFile && QFileInfo::exists(project.folder.pathOf(path))));
    };
    const auto pathFor = [&](const QString& name) {
        const auto pathOf = [&](const std::string& stem) {
            return tidyPath(model.path() + u'/' + QString::fromStdString(stem) + ending);
        };
        return pathOf(numberedUnless(fileStemFor(name).toStdString(),
                                     [&](const std::string& stem) { return isTaken(pathOf(stem)); }));
    };

    FormDialog dialog(parent, title);
    auto* name = new QLineEdit(present.name);
    auto* file = new QLineEdit(present.path.isEmpty() ? pathFor(present.name) : present.path);
    describeControl(*name, Text::tr("Level name"), Text::tr("What players see it called."));
    describeControl(*file, Text::tr("Level file"),
                    Text::tr("From the project’s folder. References to it follow."));
    dialog.addField(Text::tr("Name"), *name);
    dialog.addField(Text::tr("File"), *file);
    name->selectAll();
    QObject::connect(name, &QLineEdit::textEdited, file, [&](const QString& text) {
        if (!file->isModified() && hasFile) {
            file->setText(pathFor(text));
        }
    });
    const auto chosenPath = [&] {
        const QString path = tidyPath(file->text().trimmed());
        return path.isEmpty() || path == present.path || !QFileInfo(path).suffix().isEmpty() ? path
                                                                                             : path + ending;
    };
    dialog.objectWith([&] {
        const QString path = chosenPath();
        return path.isEmpty()  ? Text::tr("It needs a file.")
               : isTaken(path) ? Text::tr("That file is there already.")
               : path != present.path && hasFile && !project.folder.holds(project.folder.pathOf(path))
                   ? Text::tr("The file must be inside the project’s folder.")
                   : QString();
    });
    QObject::connect(file, &QLineEdit::textChanged, &dialog, &FormDialog::reconsider);
    return dialog.ask() ? std::optional(LevelName{name->text().trimmed(), chosenPath()}) : std::nullopt;
}

} // namespace sightline
