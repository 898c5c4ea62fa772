#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

namespace sightline {

class Workspace;

/// Every action of the editor. Each feature adds its own; menus and tool bars name them by id.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Spec {
        QString id; ///< Such as "file.save". Settings store it, so it never changes.
        QString text;
        QList<QKeySequence> shortcuts;
        QString icon; ///< A file in resources/icons, without the extension.
        std::function<void()> run;
        std::function<bool()> isEnabled; ///< Unset: whenever a level is open.
        std::function<bool()> isChecked; ///< Set only for a switch.
    };

    /// Shortcuts work anywhere in `window`.
    Actions(Workspace& workspace, QWidget& window);

    QAction* add(Spec spec);
    /// The id must have been added.
    QAction* operator[](const QString& id) const;
    /// Null if it has not.
    QAction* find(const QString& id) const;

    /// Asks each action anew whether it is enabled and checked. Follows the workspace by itself.
    void refresh();

    static bool always() { return true; }

private:
    struct Entry {
        Spec spec;
        QAction* action = nullptr;
    };

    void refresh(const Entry& entry) const;

    Workspace& workspace_;
    QWidget& window_;
    std::vector<Entry> entries_;
};

} // namespace sightline
