#pragma once

#include "projects/Share.h"
#include "solving/SolverLimits.h"

namespace sightline {

/// What a change would do to one level, in words.
struct LevelForecast {
    enum class Effect : std::uint8_t { Unreadable, Alike, Altered, Overwritten, Broken, Refused };

    QString title;
    QString before;
    QString after;
    Effect effect = Effect::Alike;
    QString listed;
};

/// Edits each level, checks it before and after, and calls `tell` for it. An `unsaved` level is checked as
/// well as its file. Any thread may call. Throws `Cancelled`.
std::vector<EditedLevel> foreseeShare(const ProjectFile& file, const Share& share,
                                      const std::map<QString, Level>& unsaved, const SolverLimits& limits,
                                      const Progress& progress,
                                      const std::function<void(const LevelForecast&)>& tell);

} // namespace sightline
