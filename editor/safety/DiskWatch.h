#pragma once

#include "document/Workspace.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

namespace sightline {

/// Notices when another program changes an open level's file. It reloads a level without edits, and asks
/// about one with edits.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(Workspace& workspace, QWidget& window);

private:
    /// What was last seen of a file, so that each change is looked at once.
    struct Seen {
        QDateTime time;
        qint64 size = -1;
        QByteArray digest;
    };

    void watchFiles();
    void checkAll();
    void check(OpenLevel& level);
    void reload(Document& document);

    Workspace& workspace_;
    QWidget& window_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    std::map<const Document*, Seen> seen_;
};

} // namespace sightline
