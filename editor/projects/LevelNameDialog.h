#pragma once

#include "project/ProjectFile.h"

#include <QWidget>

namespace sightline {

struct LevelName {
    QString name;
    QString path; ///< As the project lists it.
};

/// The file follows the name until it is typed over. `present` has no path for a level that is new.
std::optional<LevelName> askForLevelName(QWidget& parent, const QString& title, const ProjectFile& project,
                                         const LevelName& present);

} // namespace sightline
