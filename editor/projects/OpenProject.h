#pragma once

#include "io/WriteQueue.h"
#include "project/LevelEdits.h"

#include <QFileSystemWatcher>

namespace sightline {

/// The project that the window has open, if any. It has no unsaved state: each change goes to the disk at
/// once, and can be taken back.
class OpenProject : public QObject {
    Q_OBJECT

public:
    OpenProject(Workspace& workspace, WriteQueue& writes, QWidget& window);

    bool isOpen() const { return file_.has_value(); }
    /// Not while its file is one that cannot be read.
    bool canChange() const { return isOpen() && !isFileUnreadable_; }
    /// There must be one.
    const ProjectFile& file() const { return file_.value(); }
    /// Empty while none is open.
    const Project& project() const;

    /// If it cannot be read, says why and leaves the open one alone.
    bool open(const QString& path);
    /// Its levels stay open.
    void close();

    /// Empty unless the document is one of its levels.
    QString listingOf(const Document* document) const;
    /// Those of its levels that are open, by their listings.
    std::map<QString, Document*> documents() const;

    /// The same with their unsaved edits.
    std::map<QString, Level> openLevels() const;

    /// Returns once no save is under way, so that the files are what the open levels take them for.
    void finishWrites() { writes_.finish(); }

    struct Change {
        QString name;
        FileChanges files;
        /// What it does to a level, and what takes that back. Unsaved work goes through them too.
        LevelEdit edit;
        LevelEdit inverse;
    };

    /// Writes all of what `prepare` gives, or nothing, and says why not. `prepare` runs on another thread,
    /// and may throw `FormatError`. Open levels follow, each as an undo step.
    bool change(const QString& name,
                const std::function<Change(const ProjectFile&, const Progress&)>& prepare);
    /// The same for the project's file alone.
    bool edit(const QString& name, const std::function<void(Project&)>& edit);

    /// Empty if there is none to take back.
    QString nameOfLastChange() const { return history_.empty() ? QString() : history_.back().change.name; }
    void takeBack();

signals:
    /// Another project is open, or none. `changed` follows.
    void replaced();
    void changed();
    /// A level's file may have changed.
    void levelsTouched();

private:
    struct MadeChange {
        Change change;
        /// The open levels, with their unsaved edits.
        std::map<QString, Level> before;
        std::map<QString, Level> after;
    };

    /// What an open level is to become. None if it goes by its file.
    using Outcome = std::function<std::optional<Level>(const Document&, const QString& listed)>;

    /// False if it is cancelled.
    bool carryOut(const QString& name, const FileChanges& files, const Outcome& outcome);
    void take(ProjectFile file);
    void tellDocuments();
    void watchFiles();
    void lookAtDisk();
    void readAgain();

    Workspace& workspace_;
    WriteQueue& writes_;
    QWidget& window_;
    std::optional<ProjectFile> file_;
    std::vector<MadeChange> history_;
    QByteArray seenDigest_; ///< Of the project's file, readable or not.
    bool isFileUnreadable_ = false;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace sightline
