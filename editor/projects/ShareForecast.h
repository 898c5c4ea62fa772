#pragma once

#include "project/LevelEdits.h"
#include "solving/SolverLimits.h"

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
    Project projectAfter(Project project) const;
};

/// What a change would do to one level, in words.
struct LevelForecast {
    enum class Effect : std::uint8_t { Alike, Unreadable, Altered, Broken, Refused };

    QString title;
    QString before;
    QString after;
    Effect effect = Effect::Alike;
};

/// Edits each level, checks it before and after, and calls `tell` for it. An `unsaved` level is checked in
/// place of its file. Any thread may call. Throws `Cancelled`.
std::vector<EditedLevel> foreseeShare(const ProjectFile& file, const Share& share,
                                      const std::map<QString, Level>& unsaved, const SolverLimits& limits,
                                      const Progress& progress,
                                      const std::function<void(const LevelForecast&)>& tell);

} // namespace sightline
