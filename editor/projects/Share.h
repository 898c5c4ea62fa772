#pragma once

#include "project/LevelEdits.h"

namespace sightline {

/// One level's versions of some things, on their way to the project and to the other levels.
struct Share {
    std::vector<SharedItem> items;
    Library library; ///< The project's, with them in it.
    std::string origin;
    QString source;                 ///< As the project lists it. It follows them from now on.
    bool reachesEveryLevel = false; ///< But for prefabs, which a level gets only by placing one.

    /// What it does to each level.
    void operator()(Level& level, const QString& listed) const;
    /// Takes that back in a level that has not changed those things since. `earlier` is by listings.
    LevelEdit inverse(std::map<QString, Level> earlier) const;
    Project projectAfter(Project project) const;
};

/// Such as `the prefab “lift”`.
QString phraseFor(const SharedItem& item, const Level& level, const Library& library);

} // namespace sightline
