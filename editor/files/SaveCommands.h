#pragma once

#include "document/Workspace.h"

#include <QWidget>

namespace sightline {

class Actions;

/// Save, Save As, and restoring an earlier save.
class SaveCommands : public QObject {
    Q_OBJECT

public:
    SaveCommands(Workspace& workspace, Actions& actions, QWidget& window);

    /// False if the level is still unsaved.
    bool save(Document& document);

signals:
    void saved(const sightline::Document& document);

private:
    bool saveAs(Document& document);
    /// Asks first if the file's content is not the expected one. Without that, anything may be replaced.
    bool saveTo(Document& document, const QString& path, const std::optional<QByteArray>& expectedDigest);
    void restore(Document& document);

    Workspace& workspace_;
    QWidget& window_;
    bool hasWarnedOfBackups_ = false;
};

} // namespace sightline
