#pragma once

#include "LevelFile.h"
#include "document/Workspace.h"
#include "files/ExportCommands.h"
#include "files/RecentFiles.h"

namespace sightline {

class Actions;

/// New, Open, Save, Export and Close: the "file.*" actions, with their dialogs.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, Actions& actions, QWidget& window);

    void openNew();
    /// If the file cannot be read, says why and leaves the open levels alone.
    bool open(const QString& path);
    /// Opens a level that has no file of its own.
    void openUntitled(const LoadedLevel& loaded);

    /// Offers to save the level if it has unsaved work. False if the designer would rather keep it open.
    bool mayClose(OpenLevel& level);
    void close(OpenLevel& level);

    RecentFiles& recent() { return recent_; }

private:
    void add(const LoadedLevel& loaded, const QString& path);
    void chooseAndOpen();
    bool save(Document& document);
    bool saveAs(Document& document);
    bool saveTo(Document& document, const QString& path);

    Workspace& workspace_;
    QWidget& window_;
    ExportCommands exports_;
    RecentFiles recent_;
};

} // namespace sightline
