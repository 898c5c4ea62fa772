#include "files/FileDialogs.h"

#include "FormatRegistry.h"
#include "files/Samples.h"
#include "io/Messages.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

const QString folderKey = u"files/folder"_s;
const QString exportFormatKey = u"files/exportFormat"_s;

QString filterOf(const QString& name, const QStringList& extensions) {
    return u"%1 (*.%2)"_s.arg(name, extensions.join(u" *."_s));
}

QString filterOf(const Format& format) {
    return filterOf(format.info().name, format.info().extensions);
}

QString folderFor(const Document* document) {
    return document != nullptr && !document->path().isEmpty()
               ? QFileInfo(document->path()).absolutePath()
               : QSettings().value(folderKey, QDir::currentPath()).toString();
}

/// Never the name of the file that the level was imported from.
QString suggestedName(const Document& document, const Format& format) {
    const QFileInfo source(document.path());
    const QString stem = document.path().isEmpty()
                             ? fileStemFor(QString::fromStdString(document.level().name))
                             : source.completeBaseName();
    const QString name = stem + u'.' + format.info().extensions.front();
    const bool wouldReplaceSource =
        name == source.fileName() &&
        (document.format() != &format || &format != &FormatRegistry::instance().native());
    return wouldReplaceSource ? stem + u'.' + format.info().id + u'.' + format.info().extensions.front()
                              : name;
}

std::optional<ExportChoice> askWhereToWrite(QWidget& parent, const QString& title, const Document& document,
                                            const std::vector<const Format*>& formats, const Format* chosen) {
    QFileDialog dialog(&parent, title, folderFor(&document));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const Format* format : formats) {
        filters.append(filterOf(*format));
    }
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filterOf(*chosen));
    dialog.setDefaultSuffix(chosen->info().extensions.front());
    dialog.selectFile(suggestedName(document, *chosen));
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        chosen = formats.at(static_cast<std::size_t>(filters.indexOf(filter)));
        dialog.setDefaultSuffix(chosen->info().extensions.front());
    });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const QFileInfo file(dialog.selectedFiles().front());
    QSettings().setValue(folderKey, file.absolutePath());
    // A typed extension says more than a filter that was left as it was.
    const auto fitsName = [&](const Format* format) {
        return format->info().extensions.contains(file.suffix().toLower());
    };
    if (const auto typed = std::ranges::find_if(formats, fitsName);
        typed != formats.end() && !fitsName(chosen)) {
        chosen = *typed;
    }
    return ExportChoice{file.absoluteFilePath(), chosen};
}

} // namespace

QString fileStemFor(const QString& name) {
    static const QRegularExpression between(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    const QString stem = name.left(60).toLower().split(between, Qt::SkipEmptyParts).join(u'-');
    return stem.isEmpty() ? FileDialogs::tr("untitled") : stem;
}

QStringList askForFilesToOpen(QWidget& parent, const QString& title, const QString& folder) {
    QStringList extensions;
    for (const Format* format : FormatRegistry::instance().readers()) {
        extensions += format->info().extensions;
    }
    extensions.removeDuplicates();
    const QStringList paths =
        QFileDialog::getOpenFileNames(&parent, title, folder.isEmpty() ? folderFor(nullptr) : folder,
                                      filterOf(FileDialogs::tr("Levels and projects"), extensions) + u";;"_s +
                                          FileDialogs::tr("All files (*)"));
    // An installed sample lies where nothing can be saved.
    if (!paths.isEmpty() && !isSample(QFileInfo(paths.front()))) {
        QSettings().setValue(folderKey, QFileInfo(paths.front()).absolutePath());
    }
    return paths;
}

std::optional<QString> askWhereToSave(QWidget& parent, const Document& document) {
    const Format* native = &FormatRegistry::instance().native();
    const auto choice = askWhereToWrite(parent, FileDialogs::tr("Save As"), document, {native}, native);
    return choice ? std::optional(choice->path) : std::nullopt;
}

std::optional<QString> askWhereToPutProject(QWidget& parent) {
    static const Format project({u"project"_s, FileDialogs::tr("Sightline project"), {u"json"_s}});
    const Document named(Level{.name = "My game"});
    const auto choice = askWhereToWrite(parent, FileDialogs::tr("New Project"), named, {&project}, &project);
    return choice ? std::optional(choice->path) : std::nullopt;
}

const Format& pictureFormat() {
    static const Format png({u"png"_s, FileDialogs::tr("PNG picture"), {u"png"_s}});
    return png;
}

std::optional<ExportChoice> askWhereToExport(QWidget& parent, const Document& document,
                                             const Format* offered) {
    std::vector<const Format*> formats = FormatRegistry::instance().writers();
    formats.push_back(&pictureFormat());
    if (offered == nullptr) {
        const auto last = std::ranges::find(formats, QSettings().value(exportFormatKey).toString(),
                                            [](const Format* format) { return format->info().id; });
        offered = last != formats.end() && *last != &pictureFormat()
                      ? *last
                      : FormatRegistry::instance().find(u"glb"_s);
    }
    while (auto choice = askWhereToWrite(parent, FileDialogs::tr("Export"), document, formats, offered)) {
        const QString suffix = QFileInfo(choice->path).suffix();
        if (choice->format->info().extensions.contains(suffix.toLower())) {
            if (choice->format != &pictureFormat()) {
                QSettings().setValue(exportFormatKey, choice->format->info().id);
            }
            return choice;
        }
        showError(&parent, FileDialogs::tr("Sightline writes no “.%1” files.").arg(suffix),
                  FileDialogs::tr("End the name with the extension of a format from the list."));
    }
    return std::nullopt;
}

} // namespace sightline
