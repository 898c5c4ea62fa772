#include "projects/OpenProject.h"

#include "LevelFile.h"
#include "files/RecentFiles.h"
#include "files/Samples.h"
#include "io/Messages.h"
#include "io/Waiting.h"
#include "projects/FollowChange.h"
#include "safety/Backups.h"
#include "widgets/Typing.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

const QString projectTopic = u"project"_s;

/// So that Restore an Earlier Save leads back too, long after.
void backUp(const ProjectFolder& folder, const FileChanges& changes) {
    for (const auto& [listed, before, after] : changes) {
        try {
            if (const QString path = folder.pathOf(listed); before && !isProject(*before)) {
                keepBackup(path, *before, QFileInfo(path).lastModified());
            }
        } catch (const FormatError&) {
            return; // The next save will say that backups fail.
        }
    }
}

} // namespace

OpenProject::OpenProject(Workspace& workspace, WriteQueue& writes, QWidget& window)
    : workspace_(workspace), writes_(writes), window_(window) {
    // A pull writes many files, one after another.
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(250));
    connect(&settling_, &QTimer::timeout, this, &OpenProject::lookAtDisk);
    const auto lookSoon = [this] { settling_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
    connect(&workspace, &Workspace::opened, this, [this](OpenLevel& level) {
        connect(&level.document, &Document::fileChanged, this, &OpenProject::tellDocuments);
    });
}

const Project& OpenProject::project() const {
    static const Project none;
    return file_ ? file_->project : none;
}

bool OpenProject::open(const QString& path) {
    try {
        ProjectFile file = loadProject(QFileInfo(writableCopyOfProject(path)).absoluteFilePath());
        RecentFiles::add(file.folder.projectFile(), RecentFiles::Kind::Projects);
        history_.clear();
        file_ = file;
        emit replaced();
        take(std::move(file));
        return true;
    } catch (const FormatError& error) {
        showError(&window_, tr("The project could not be opened."), error.message());
        return false;
    }
}

void OpenProject::close() {
    file_.reset();
    history_.clear();
    watchFiles();
    tellDocuments();
    emit workspace_.alertWithdrawn(nullptr, projectTopic);
    emit replaced();
    emit changed();
}

void OpenProject::take(ProjectFile file) {
    file_ = std::move(file);
    seenDigest_ = digestOf(file_->bytes);
    isFileUnreadable_ = false;
    tellDocuments();
    workspace_.warn(
        {nullptr, projectTopic, tr("“%1” is open, with warnings.").arg(file_->title()), file_->warnings});
    settling_.start();
    emit changed();
}

QString OpenProject::listingOf(const Document* document) const {
    if (!file_ || document == nullptr || document->path().isEmpty()) {
        return {};
    }
    if (const QString plain = file_->folder.listingOf(document->path()); project().levels.contains(plain)) {
        return plain;
    }
    const QFileInfo own(document->path());
    const auto found = std::ranges::find_if(project().levels, [&](const QString& listed) {
        return listed.endsWith(own.fileName()) && QFileInfo(file_->folder.pathOf(listed)) == own;
    });
    return found != project().levels.end() ? *found : QString();
}

std::map<QString, Document*> OpenProject::documents() const {
    std::map<QString, Document*> open;
    for (const auto& level : workspace_.levels()) {
        open[listingOf(&level->document)] = &level->document;
    }
    open.erase(QString());
    return open;
}

void OpenProject::tellDocuments() {
    for (const auto& level : workspace_.levels()) {
        level->document.setProjectLevels(
            listingOf(&level->document).isEmpty() ? std::nullopt : std::optional(project().levels));
    }
}

bool OpenProject::change(const QString& name,
                         const std::function<Change(const ProjectFile&, const Progress&)>& prepare) {
    finishTyping();
    writes_.finish();
    try {
        Change change;
        if (!runWithProgress(window_, name, [&, from = file()](const Progress& progress) {
                change = prepare(from, progress);
            })) {
            return false;
        }
        change.name = name;
        std::map<QString, Level> before = openLevels();
        if (!carryOut(name, change.files, [&](const Document& document, const QString& listed) {
                return change.edit ? std::optional(editedBy(change.edit, document.committedLevel(), listed))
                                   : std::nullopt;
            })) {
            return false;
        }
        if (!change.files.empty()) {
            history_.push_back({std::move(change), std::move(before), openLevels()});
            emit changed();
        }
        return true;
    } catch (const std::runtime_error& error) { // Of a file, or of an edit.
        showError(&window_, tr("The change could not be made, and no file has changed."),
                  QString::fromUtf8(error.what()));
        return false;
    }
}

bool OpenProject::edit(const QString& name, const std::function<void(Project&)>& edit) {
    return change(name, [&](const ProjectFile& from, const Progress& /*progress*/) {
        Project after = from.project;
        edit(after);
        return Change{.files = changesOf(from, after)};
    });
}

void OpenProject::takeBack() {
    finishTyping();
    writes_.finish();
    const MadeChange made = history_.back();
    const Change& last = made.change;
    const auto outcome = [&](const Document& document, const QString& listed) -> std::optional<Level> {
        const Level& level = document.committedLevel();
        if (last.edit && made.before.contains(listed) && made.after.contains(listed) &&
            made.after.at(listed) == level) {
            return made.before.at(listed);
        }
        return last.inverse && document.hasEdits() ? std::optional(editedBy(last.inverse, level, listed))
                                                   : std::nullopt;
    };
    try {
        if (!carryOut(tr("Take Back %1").arg(last.name), reversed(last.files), outcome)) {
            return;
        }
        history_.pop_back();
        emit workspace_.notice(tr("Taken back: %1").arg(last.name));
        emit changed();
    } catch (const std::runtime_error& error) {
        askAtOnce(window_,
                  {.headline = tr("“%1” cannot be taken back, and no file has changed.").arg(last.name),
                   .details = {QString::fromUtf8(error.what()),
                               tr("File › Restore an Earlier Save has each level as it was.")},
                   .choices = {{tr("Leave It Out of the History"), [this] {
                                    history_.pop_back();
                                    emit changed();
                                }}}});
    }
}

std::map<QString, Level> OpenProject::openLevels() const {
    std::map<QString, Level> levels;
    for (const auto& [listed, document] : documents()) {
        document->finishEdit();
        levels[listed] = document->committedLevel();
    }
    return levels;
}

bool OpenProject::carryOut(const QString& name, const FileChanges& files, const Outcome& outcome) {
    const std::map<QString, Document*> open = documents();
    std::map<QString, std::optional<Level>> edited; // Before any write, since a level may refuse.
    for (const auto& [listed, document] : open) {
        document->finishEdit();
        edited[listed] = outcome(*document, listed);
    }
    const ProjectFolder folder = file().folder;
    if (!runWithProgress(window_, name, [&](const Progress& progress) {
            backUp(folder, files);
            progress.report(0.5); // The last chance to cancel.
            changeTogether(folder, files);
        })) {
        return false;
    }
    for (const auto& [listed, document] : open) {
        followChange(workspace_, *document, folder, listed, files, name, std::move(edited[listed]));
    }
    readAgain();
    return true;
}

/// A file that is replaced drops out of the watcher, so the folders are watched too.
void OpenProject::watchFiles() {
    QSet<QString> wanted;
    for (qsizetype index = -1; file_ && index < project().levels.size(); ++index) {
        const QFileInfo file(index < 0 ? file_->folder.projectFile() : file_->pathOfLevel(index));
        wanted << file.filePath() << file.path();
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
}

void OpenProject::lookAtDisk() {
    if (!file_) {
        return;
    }
    if (QApplication::activeModalWidget() != nullptr) {
        settling_.start(); // A dialog goes by the project as it was.
        return;
    }
    readAgain();
}

void OpenProject::readAgain() {
    const QString path = file_->folder.projectFile();
    if (const QByteArray digest = digestOfFile(path); std::exchange(seenDigest_, digest) != digest) {
        try {
            take(loadProject(path));
        } catch (const FormatError& error) {
            emit workspace_.alertRaised(
                {nullptr,
                 projectTopic,
                 tr("“%1” changed on the disk, and cannot be read now. The list stays as it was.")
                     .arg(file_->title()),
                 {error.message()}});
            isFileUnreadable_ = true;
            emit changed();
        }
    }
    watchFiles();
    emit levelsTouched();
}

} // namespace sightline
