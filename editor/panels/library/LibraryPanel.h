#pragma once

#include "panels/library/LibraryCommands.h"

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline {

/// The level's prefabs and types. In a project it has the project's too, and the look and the palette, each
/// with whether the level follows the project in it.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Workspace& workspace, Actions& actions, LibraryCommands& commands, OpenProject& project);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        SharedItem item;
        Sharing sharing = Sharing::Own;
        QTreeWidgetItem* widget = nullptr;
    };

    /// A command, and the rows that it is for.
    struct Button {
        QAction* action = nullptr;
        std::function<bool(const Row&)> appliesTo;
        bool takesOne = false;
    };

    QAction* addCommand(const QString& text, const QString& icon, std::function<bool(const Row&)> appliesTo,
                        void (LibraryCommands::*run)(const LibraryCommands::Items&));
    QAction* addCommand(const QString& text, const QString& icon, std::function<bool(const Row&)> appliesTo,
                        void (LibraryCommands::*run)(const SharedItem&));
    LibraryCommands::Items chosenWhere(const std::function<bool(const Row&)>& appliesTo) const;
    void refresh();
    void describe(const Row& row) const;
    void enableButtons();

    Workspace& workspace_;
    LibraryCommands& commands_;
    QTreeWidget* list_;
    QLabel* empty_;
    const OpenProject& project_;
    std::vector<Row> rows_;
    std::vector<Button> buttons_;
};

} // namespace sightline
