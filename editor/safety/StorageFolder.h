#pragma once

#include <QDir>
#include <QStandardPaths>

namespace sightline {

/// One of the editor's own folders, in the user's data folder. It need not exist.
inline QDir storageFolder(const QString& name) {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
            QStringLiteral("/sightline/") + name};
}

} // namespace sightline
