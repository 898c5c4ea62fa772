#pragma once

#include "projects/OpenProject.h"

namespace sightline {

class Actions;
class FileCommands;
class Toolbox;

/// What can be done with the current level's prefabs and types, and with all that it can share with its
/// project. There must be a current level.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    using Items = std::vector<SharedItem>;

    /// Adds the actions "prefab.*", "type.new", "project.share" and "project.take".
    LibraryCommands(Workspace& workspace, Actions& actions, Toolbox& toolbox, OpenProject& project,
                    FileCommands& files, QWidget& window);

    /// Whether the current level is one of the open project's.
    bool isInProject() const;
    /// Empty unless it is.
    const Library& library() const;

    /// Takes a prefab, or a type of fixture, in hand.
    void place(const SharedItem& item);
    /// Opens a type's dialog, or renames a prefab.
    void edit(const SharedItem& item);
    void remove(const SharedItem& item);

    void share(const Items& items);
    void take(const Items& items);
    void stopFollowing(const Items& items);
    void withdraw(const Items& items);

signals:
    /// It has just been made.
    void added(const sightline::SharedItem& item);

private:
    void addPrefabActions(Actions& actions);
    void makePrefab();
    void addType();
    void remindOfDifferences(Document& document);
    const Level& level() const { return workspace_.document()->level(); }
    std::string origin() const { return project_.file().title().toStdString(); }

    Workspace& workspace_;
    Toolbox& toolbox_;
    OpenProject& project_;
    QWidget& window_;
};

} // namespace sightline
