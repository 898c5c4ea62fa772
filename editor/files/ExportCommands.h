#pragma once

#include "Format.h"
#include "ImageOptions.h"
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
        std::optional<ImageOptions> image;
        std::optional<Selection> only;
        Level selectedIn;
        bool followsSaves = false;
        QByteArray digest; ///< Of what it last wrote.
    };

    /// Null if the current level has not been exported.
    Job* currentJob();
    void askAndExport(const Format* offered = nullptr);
    /// False if the designer cancels.
    bool askForOptions(const Document& document, Job& job);
    /// Asks if the file is an open level, or has changed since the job wrote it.
    bool mayReplace(const Job& job);
    /// Warnings that were shown last time are not shown again.
    bool run(const Document& document, Job& job);

    /// None if it was cancelled. Throws `FormatError`.
    std::optional<Warnings> write(const Level& level, const Job& job);

    Workspace& workspace_;
    QWidget& window_;
    std::map<const Document*, Job> jobs_;
    Warnings lastWarnings_;
};

} // namespace sightline
