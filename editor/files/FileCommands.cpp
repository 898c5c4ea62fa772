#include "files/FileCommands.h"

#include "actions/Actions.h"
#include "files/FileDialogs.h"
#include "files/Samples.h"
#include "io/Messages.h"
#include "io/Waiting.h"
#include "project/ProjectFile.h"
#include "widgets/Typing.h"
#include "widgets/Words.h"
#include "workspace/NewLevels.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

bool isBlank(OpenLevel& level) {
    return level.document.path().isEmpty() && level.document.history().count() == 0 &&
           !level.document.isModified() &&
           level.document.level() == newLevel(level.document.level().rules.walking);
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, Actions& actions, QWidget& window)
    : workspace_(workspace),
      window_(window),
      writes_(workspace, window),
      saves_(workspace, actions, writes_, window),
      exports_(workspace, actions, writes_, window),
      watch_(workspace, writes_, window),
      recovery_(workspace, actions, window) {
    connect(&saves_, &SaveCommands::saved, &exports_, &ExportCommands::followSave);
    actions.add(
        {u"file.new"_s, tr("&New"), {QKeySequence::New}, u"new"_s, [this] { openNew(); }, Actions::always});
    actions.add({u"file.open"_s,
                 tr("&Open…"),
                 {QKeySequence::Open},
                 u"open"_s,
                 [this] { chooseAndOpen(); },
                 Actions::always});
    actions.add({u"file.close"_s, tr("&Close"), {Qt::CTRL | Qt::Key_W}, {}, [this] {
                     close(*workspace_.current());
                 }});
    actions.add({u"file.quit"_s,
                 tr("&Quit"),
                 {Qt::CTRL | Qt::Key_Q},
                 {},
                 [this] { window_.close(); },
                 Actions::always});
    connect(&recent_, &RecentFiles::chosen, this, [this](const QString& path) { open(path); });
    samples_.addAction(tr("The Sample &Game"), this, [this] { open(sampleGameFile()); });
    samples_.addSeparator();
    for (const QFileInfo& sample : sampleFiles()) {
        const QString name =
            capitalised(sample.baseName().remove(QRegularExpression(u"^\\d+-"_s)).replace(u'-', u' '));
        samples_.addAction(name, this, [this, sample] { open(sample.filePath()); });
    }
}

void FileCommands::openNew() {
    workspace_.open(newLevelAsLastChosen());
}

void FileCommands::openAtStart(const QStringList& paths) {
    recovery_.offerAbandonedWork();
    for (const QString& path : paths) {
        open(path);
    }
}

void FileCommands::chooseAndOpen() {
    for (const QString& path : askForFilesToOpen(window_, tr("Open"))) {
        open(path);
    }
}

bool FileCommands::open(const QString& path, IfUnreadable ifUnreadable) {
    const QFileInfo file(path);
    for (const auto& level : workspace_.levels()) {
        if (file.exists() && QFileInfo(level->document.path()) == file) {
            workspace_.setCurrent(level.get());
            return true;
        }
    }
    if (isProjectFile(path)) {
        emit projectWanted(path);
        return true;
    }
    try {
        const std::optional<LoadedLevel> loaded = loadWithProgress(window_, path);
        const bool isCopy = isSample(file);
        if (!loaded || !add(*loaded, isCopy ? QString() : file.absoluteFilePath())) {
            return false;
        }
        if (!isCopy) {
            RecentFiles::add(file.absoluteFilePath());
        }
        return true;
    } catch (const FormatError& error) {
        if (ifUnreadable == IfUnreadable::SayWhy) {
            showError(&window_, tr("The file could not be opened."), error.message());
        }
        return false;
    }
}

void FileCommands::openUntitled(const LoadedLevel& loaded) {
    if (add(loaded, {})) {
        workspace_.document()->markUnsaved();
    }
}

bool FileCommands::add(const LoadedLevel& loaded, const QString& path) {
    finishTyping();
    PictureWithFloor drawn;
    if (!runWithProgress(window_, tr("Finding the floor…"), [&](const Progress& progress) {
            drawn.show(loaded.level, openingOf(loaded.level));
            progress.report(1);
        })) {
        return false;
    }
    OpenLevel* earlier = workspace_.current();
    Document& document = workspace_.open(loaded.level, path, loaded.format, std::move(drawn)).document;
    if (!path.isEmpty()) {
        document.markSaved(path, loaded.format, loaded.digest, loaded.level);
    }
    if (earlier != nullptr && isBlank(*earlier)) {
        workspace_.close(*earlier);
    }
    workspace_.warn(
        {&document, u"read"_s, tr("“%1” is open, with warnings.").arg(document.title()), loaded.warnings});
    return true;
}

bool FileCommands::saveNow(Document& document) {
    saves_.save(document);
    writes_.finish();
    return document.history().isClean() && !document.path().isEmpty();
}

bool FileCommands::mayClose(OpenLevel& level) {
    level.document.finishEdit();
    finishTyping();
    writes_.finish();
    Document& document = level.document;
    if (!document.history().isClean()) {
        workspace_.setCurrent(&level);
        const UnsavedChoice choice = askAboutUnsavedWork(window_, document.title());
        if (choice != UnsavedChoice::Save) {
            return choice == UnsavedChoice::Discard;
        }
        if (!saveNow(document)) {
            return false;
        }
    }
    if (document.typedExtras().empty()) {
        return true;
    }
    workspace_.setCurrent(&level);
    document.select(document.typedExtras().front().owner().value_or(Selection()));
    return askToDiscardTypedExtras(window_, document.title());
}

void FileCommands::close(OpenLevel& level) {
    if (mayClose(level)) {
        workspace_.close(level);
    }
}

} // namespace sightline
