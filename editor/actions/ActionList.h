#pragma once

#include <QWidget>

class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;

namespace sightline {

/// A search field over the actions of a menu bar, each with its menu and its keys as they are now.
class ActionList : public QWidget {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t {
        Running, ///< What is disabled is greyed, and cannot be chosen.
        Reading,
    };
    using Filter = std::function<bool(const QAction&)>;

    /// Lists the actions that pass the filter, or all without one.
    ActionList(const QMenuBar& menus, Purpose purpose, const Filter& filter = {});

    /// Null if nothing matches.
    QAction* current() const;

signals:
    void currentChanged();
    /// By Enter, or by a click if the list is for running.
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMenu(const QMenu& menu, const QString& path, const Filter& filter);
    void addRow(QAction& action, const QString& path);
    void search(const QString& text);

    Purpose purpose_;
    QLineEdit* search_;
    QTreeWidget* rows_;
    QList<QAction*> actions_; ///< One for each row.
};

} // namespace sightline
