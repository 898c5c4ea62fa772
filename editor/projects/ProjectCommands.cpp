#include "projects/ProjectCommands.h"

#include "FormatRegistry.h"
#include "actions/Actions.h"
#include "files/FileDialogs.h"
#include "io/Messages.h"
#include "projects/LevelNameDialog.h"
#include "projects/ProjectSettingsDialog.h"
#include "widgets/Typing.h"
#include "widgets/Words.h"
#include "workspace/NewLevels.h"

using namespace Qt::StringLiterals;

namespace sightline {

ProjectCommands::ProjectCommands(Workspace& workspace, Actions& actions, FileCommands& files, QWidget& window)
    : workspace_(workspace),
      actions_(actions),
      files_(files),
      window_(window),
      project_(workspace, files.writes(), window) {
    addActions();
    connect(&files, &FileCommands::projectWanted, this, &ProjectCommands::open);
    const auto chooseCurrent = [this] {
        const qsizetype row = project_.project().levels.indexOf(project_.listingOf(workspace_.document()));
        choose(row >= 0 ? static_cast<int>(row) : chosen_);
    };
    connect(&workspace, &Workspace::currentChanged, this, chooseCurrent);
    connect(&project_, &OpenProject::replaced, this, [this] { chosen_ = -1; });
    connect(&project_, &OpenProject::changed, this,
            [this, chooseCurrent] { chosen_ < 0 ? chooseCurrent() : choose(chosen_); });
}

void ProjectCommands::addActions() {
    const auto canChange = [this] { return project_.canChange(); };
    const auto hasRow = [this] { return project_.canChange() && chosen_ >= 0; };
    const auto add = [this](const QString& id, const QString& text, const QString& icon,
                            void (ProjectCommands::*run)(), std::function<bool()> isEnabled) {
        actions_.add(
            {u"project."_s + id, text, {}, icon, [this, run] { (this->*run)(); }, std::move(isEnabled)});
    };
    add(u"new"_s, tr("&New Project…"), {}, &ProjectCommands::create, Actions::always);
    add(u"newLevel"_s, tr("New &Level…"), u"panel-add"_s, &ProjectCommands::addNewLevel, canChange);
    add(u"addFiles"_s, tr("&Add Level Files…"), u"open"_s, &ProjectCommands::addFiles, canChange);
    add(u"addCurrent"_s, tr("Add T&his Level"), {}, &ProjectCommands::addCurrentLevel, [this] {
        return project_.canChange() && workspace_.document() != nullptr &&
               !workspace_.document()->projectLevels();
    });
    add(u"duplicate"_s, tr("&Duplicate Level…"), u"panel-duplicate"_s, &ProjectCommands::duplicateLevel,
        hasRow);
    add(u"rename"_s, tr("&Rename Level…"), u"panel-rename"_s, &ProjectCommands::renameLevel, hasRow);
    add(u"remove"_s, tr("Re&move Level from the List"), u"panel-remove"_s, &ProjectCommands::removeLevel,
        hasRow);
    actions_.add({u"project.earlier"_s,
                  tr("Move Level &Up"),
                  {},
                  u"panel-up"_s,
                  [this] { moveLevel(chosen_, chosen_ - 1); },
                  [this, hasRow] { return hasRow() && chosen_ > 0; }});
    actions_.add({u"project.later"_s,
                  tr("Move Level D&own"),
                  {},
                  u"panel-down"_s,
                  [this] { moveLevel(chosen_, chosen_ + 1); },
                  [this, hasRow] { return hasRow() && chosen_ + 1 < project_.project().levels.size(); }});
    actions_.add({u"project.settings"_s,
                  tr("Name and E&xports…"),
                  {},
                  {},
                  [this] { editProjectSettings(project_, window_); },
                  canChange});
    actions_.add(
        {.id = u"project.takeBack"_s,
         .text = tr("&Take Back"),
         .run = [this] { project_.takeBack(); },
         .isEnabled = [this] { return !project_.nameOfLastChange().isEmpty(); },
         .textNow = [this] { return tr("&Take Back %1").arg(project_.nameOfLastChange()).trimmed(); }});
    actions_.add({u"project.close"_s,
                  tr("&Close Project"),
                  {},
                  {},
                  [this] { project_.close(); },
                  [this] { return project_.isOpen(); }});
}

void ProjectCommands::choose(int row) {
    chosen_ = std::min(row, static_cast<int>(project_.project().levels.size()) - 1);
    actions_.refresh();
    emit chosenChanged();
}

void ProjectCommands::create() {
    const std::optional<QString> path = askWhereToPutProject(window_);
    if (!path) {
        return;
    }
    const QString stem = QFileInfo(*path).completeBaseName();
    const QString name = capitalised(QString(stem).replace(u'-', u' ').replace(u'_', u' '));
    try {
        if (QFileInfo(*path).size() > 0) {
            throw FormatError(tr("is there already, and is not replaced; choose another name"), {}, *path);
        }
        writeFiles({{*path, writeProject({.name = name,
                                          .exports = {{u"html"_s, u"export/%1.html"_s.arg(stem)},
                                                      {u"glb"_s, u"export/levels"_s}}})}});
        open(*path);
    } catch (const FormatError& error) {
        showError(&window_, tr("The project could not be made."), error.message());
    }
}

void ProjectCommands::open(const QString& path) {
    if (!project_.open(path) || chosen_ >= 0 || project_.project().levels.isEmpty()) {
        return;
    }
    // Once the list shows. A level that cannot be read says so in its row, and not in a dialog.
    QTimer::singleShot(0, this, [this, first = project_.file().pathOfLevel(0)] {
        if (QFileInfo(first).isFile() && !isProjectFile(first) && chosen_ < 0) {
            files_.open(QDir::cleanPath(first), FileCommands::IfUnreadable::KeepQuiet);
        }
    });
}

void ProjectCommands::openLevel(int row) {
    choose(row);
    const QFileInfo file(project_.file().pathOfLevel(row));
    if (!file.isFile() || isProjectFile(file.filePath())) {
        showError(&window_, tr("The level could not be opened."),
                  tr("%1 is missing, or is no level. If it has moved, Rename Level can point to it.")
                      .arg(QDir::toNativeSeparators(file.filePath())));
    } else {
        files_.open(QDir::cleanPath(file.filePath()));
    }
}

void ProjectCommands::moveLevel(int from, int to) {
    if (project_.edit(tr("Reorder Levels"), [&](Project& project) { project.levels.move(from, to); })) {
        choose(to);
    }
}

bool ProjectCommands::addLevel(const QString& title, Level level, std::optional<int> place) {
    const auto naming =
        askForLevelName(window_, title, project_.file(), {QString::fromStdString(level.name)});
    if (!naming) {
        return false;
    }
    level.name = naming->name.toStdString();
    const int row = place.value_or(static_cast<int>(project_.project().levels.size()));
    const bool isAdded = project_.change(title, [&](const ProjectFile& file, const Progress& progress) {
        Project after = file.project;
        after.levels.insert(row, naming->path);
        FileChanges files = changesOf(file, after);
        const Format& native = FormatRegistry::instance().native();
        files.insert(files.begin(),
                     {naming->path, std::nullopt, native.write(level, {.progress = progress}).bytes});
        return OpenProject::Change{.files = files};
    });
    if (isAdded) {
        openLevel(row);
    }
    return isAdded;
}

void ProjectCommands::addNewLevel() {
    Level level = newLevelAsLastChosen();
    takeAll(level, project_.project().library, project_.file().title().toStdString());
    addLevel(tr("New Level"), std::move(level));
}

void ProjectCommands::list(const QStringList& paths) {
    QStringList added;
    for (const QString& path : paths) {
        if (const QString listed = project_.file().folder.listingOf(path);
            !project_.project().levels.contains(listed) && !isProjectFile(path)) {
            added << listed;
        }
    }
    if (added.size() < paths.size()) {
        emit workspace_.notice(tr("What is a project, or in the list already, is left out."));
    }
    if (!added.isEmpty() &&
        project_.edit(tr("Add Levels"), [&](Project& project) { project.levels << added; })) {
        choose(static_cast<int>(project_.project().levels.size()) - 1);
    }
}

void ProjectCommands::addFiles() {
    list(
        askForFilesToOpen(window_, tr("Add Levels"), QFileInfo(project_.file().folder.projectFile()).path()));
}

void ProjectCommands::addCurrentLevel() {
    finishTyping();
    OpenLevel& current = *workspace_.current();
    current.document.finishEdit();
    if (!current.document.path().isEmpty()) {
        list({current.document.path()});
    } else if (addLevel(tr("Add Level"), current.document.committedLevel()) &&
               workspace_.current() != &current &&
               std::ranges::count(workspace_.levels(), &current, &std::unique_ptr<OpenLevel>::get) > 0 &&
               current.document.typedExtras().empty()) {
        workspace_.close(current); // The project's file holds all of it.
    }
}

void ProjectCommands::duplicateLevel() {
    finishTyping();
    const QString listed = project_.project().levels.at(chosen_);
    try {
        const std::map<QString, Document*> open = project_.documents();
        Level level = open.contains(listed) ? open.at(listed)->committedLevel()
                                            : loadListedLevel(project_.file().pathOfLevel(chosen_)).level;
        level.name =
            tr("%1 copy").arg(survey_.summaries().at(static_cast<std::size_t>(chosen_)).title).toStdString();
        addLevel(tr("Duplicate Level"), std::move(level), chosen_ + 1);
    } catch (const FormatError& error) {
        showError(&window_, tr("The level could not be duplicated."), error.message());
    }
}

void ProjectCommands::renameLevel() {
    const LevelName was{survey_.summaries().at(static_cast<std::size_t>(chosen_)).title,
                        project_.project().levels.at(chosen_)};
    const std::optional<LevelName> is = askForLevelName(window_, tr("Rename Level"), project_.file(), was);
    if (!is) {
        return;
    }
    const auto ifRenamed = [&](const QString& name) {
        return is->name != was.name ? std::optional(name) : std::nullopt;
    };
    const LevelRenaming renaming{was.path, is->path, ifRenamed(is->name)};
    bool losesName = false;
    const auto prepare = [&](const ProjectFile& file, const Progress& progress) {
        const FormatRegistry& formats = FormatRegistry::instance();
        const QString path = file.folder.pathOf(was.path);
        losesName = renaming.name && QFileInfo(path).isFile() &&
                    formats.readerFor(contentOfOrdinaryFile(path)) != &formats.native();
        return OpenProject::Change{.files = renaming.changesIn(file, progress),
                                   .edit = renaming,
                                   .inverse = LevelRenaming{is->path, was.path, ifRenamed(was.name)}};
    };
    if (project_.change(tr("Rename Level"), prepare) && losesName) {
        emit workspace_.notice(
            tr("Only a Sightline level holds a name, so this one goes by that of its file."));
    }
}

void ProjectCommands::removeLevel() {
    const QString listed = project_.project().levels.at(chosen_);
    if (project_.edit(tr("Remove Level"),
                      [row = chosen_](Project& project) { project.levels.removeAt(row); })) {
        emit workspace_.notice(tr("%1 has left the list. Its file stays where it is.").arg(listed));
    }
}

} // namespace sightline
