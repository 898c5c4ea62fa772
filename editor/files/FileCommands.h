#pragma once

#include "LevelFile.h"
#include "files/ExportCommands.h"
#include "files/RecentFiles.h"
#include "files/SaveCommands.h"
#include "safety/DiskWatch.h"
#include "safety/Recovery.h"
#include "workspace/Workspace.h"

namespace sightline {

class Actions;

/// New, Open and Close, and the owner of all else that concerns files.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, Actions& actions, QWidget& window);

    void openNew();
    /// Offers the work that a crash has left behind first.
    void openAtStart(const QStringList& paths);
    enum class IfUnreadable : std::uint8_t { SayWhy, KeepQuiet };
    /// If the file cannot be read, it leaves the open levels alone. A sample opens as a copy without a file.
    bool open(const QString& path, IfUnreadable ifUnreadable = IfUnreadable::SayWhy);
    /// Opens a level that has no file of its own.
    void openUntitled(const LoadedLevel& loaded);

    /// Lets saves and exports end, and offers to save unsaved work. False if the level is to stay open.
    bool mayClose(OpenLevel& level);
    void close(OpenLevel& level);

    /// Returns once it is written, or the designer has declined. True if it is saved.
    bool saveNow(Document& document);

    SaveCommands& saves() { return saves_; }
    RecentFiles& recent() { return recent_; }
    QMenu* samplesMenu() { return &samples_; }
    WriteQueue& writes() { return writes_; }
    Recovery& recovery() { return recovery_; }

signals:
    /// The file that was to be opened is a project.
    void projectWanted(const QString& path);

private:
    /// False if the designer cancels.
    bool add(const LoadedLevel& loaded, const QString& path);
    void chooseAndOpen();

    Workspace& workspace_;
    QWidget& window_;
    WriteQueue writes_;
    SaveCommands saves_;
    ExportCommands exports_;
    DiskWatch watch_;
    Recovery recovery_;
    RecentFiles recent_;
    QMenu samples_{tr("Open a Sa&mple")};
};

} // namespace sightline
