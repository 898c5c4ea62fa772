#pragma once

#include "files/FileCommands.h"
#include "projects/ProjectSurvey.h"

namespace sightline {

/// Making, opening and closing a project, and its list of levels. It owns all else that concerns the project.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Workspace& workspace, Actions& actions, FileCommands& files, QWidget& window);

    OpenProject& project() { return project_; }
    ProjectSurvey& survey() { return survey_; }

    /// The row of the list that the commands act on. It follows the current level. None is -1.
    int chosenRow() const { return chosen_; }
    void choose(int row);

    void openLevel(int row);
    void moveLevel(int from, int to);

signals:
    void chosenChanged();

private:
    void addActions();
    void create();
    void open(const QString& path);

    void addNewLevel();
    void addFiles();
    void addCurrentLevel();
    void duplicateLevel();
    void renameLevel();
    void removeLevel();

    /// Asks for its name and file, writes it, and opens it. True if it did. Without a place, it goes last.
    bool addLevel(const QString& title, Level level, std::optional<int> place = {});
    void list(const QStringList& paths);

    Workspace& workspace_;
    Actions& actions_;
    FileCommands& files_;
    QWidget& window_;
    OpenProject project_;
    ProjectSurvey survey_{project_, workspace_};
    int chosen_ = -1;
};

} // namespace sightline
