#pragma once

#include "Format.h"
#include "document/Workspace.h"

namespace sightline {

class Actions;

/// Export, Export Again, and exporting on every save.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, Actions& actions, QWidget& window);

    void followSave(const Document& document);

private:
    /// A level's last export, for as long as it is open.
    struct Job {
        QString path;
        const Format* format = nullptr;
        WriteOptions options;
        std::optional<Selection> only;
        Level selectedIn;
        bool followsSaves = false;
    };

    /// Null if the current level has not been exported.
    Job* currentJob();
    void askAndExport();
    /// Warnings that were shown last time are not shown again.
    bool run(const Document& document, Job& job);

    Workspace& workspace_;
    QWidget& window_;
    std::map<const Document*, Job> jobs_;
    Warnings lastWarnings_;
};

} // namespace sightline
