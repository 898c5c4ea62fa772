#pragma once

#include "actions/Actions.h"
#include "files/FileCommands.h"
#include "levelview/LevelTabs.h"
#include "projects/ProjectCommands.h"
#include "window/WindowLayout.h"

#include <QMainWindow>

namespace sightline {

/// Arranges the views and the docks. Each feature brings its own actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It starts on the start page, and as it was last left. The first time, it fills the screen.
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Actions& allActions() { return actions_; }
    FileCommands& files() { return files_; }
    ProjectCommands& projects() { return projects_; }
    EditorView* currentView() const { return tabs_->currentView(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre();
    void addDocks();
    void retitle();

    Workspace workspace_;
    Actions actions_{workspace_, *this};
    Toolbox toolbox_{workspace_, actions_};
    FileCommands files_{workspace_, actions_, *this};
    ProjectCommands projects_{workspace_, actions_, files_, *this};
    LevelTabs* tabs_;
    WindowLayout layout_{*this};
    bool hasAppeared_ = false;
};

} // namespace sightline
