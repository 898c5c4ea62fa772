#pragma once

#include <QMenu>

namespace sightline {

/// The files last opened or saved, and their menu.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Levels, Projects };

    RecentFiles();

    /// The newest first.
    static QStringList paths(Kind kind = Kind::Levels);
    static void add(const QString& path, Kind kind = Kind::Levels);

    QMenu* menu() { return &menu_; }

signals:
    void chosen(const QString& path);

private:
    void fillMenu();

    QMenu menu_;
};

} // namespace sightline
