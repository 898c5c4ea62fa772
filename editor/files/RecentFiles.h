#pragma once

#include <QMenu>

namespace sightline {

/// The files last opened or saved, and their menu.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    RecentFiles();

    /// The newest first.
    static QStringList paths();
    static void add(const QString& path);

    QMenu* menu() { return &menu_; }

signals:
    void chosen(const QString& path);

private:
    void fillMenu();

    QMenu menu_;
};

} // namespace sightline
