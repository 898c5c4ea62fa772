#pragma once

#include "project/Journal.h"
#include "project/ProjectFile.h"

// One edit to all of a project's levels. Nothing here writes to the disk.
namespace sightline {

/// It is told how the project lists the level. Any thread may call it, and it may throw `EditRefused`.
using LevelEdit = std::function<void(Level&, const QString& listed)>;

/// What the edit would do to one level.
struct EditedLevel {
    enum class Outcome : std::uint8_t {
        Changed,
        Refused,    ///< The change cannot be made at all, then.
        Unreadable, ///< It is left as it is.
    };

    FileChange file;
    Outcome outcome = Outcome::Changed;
    QString cause; ///< Unless it is changed.
    Level before;
    Level after;
};

/// With all that follows from it. Throws `EditRefused`.
Level editedBy(const LevelEdit& edit, const Level& level, const QString& listed);

/// In the project's order, without the levels that it leaves as they are. Throws `Cancelled`.
std::vector<EditedLevel> editEachLevel(const ProjectFile& file, const LevelEdit& edit,
                                       const Progress& progress = {});

/// Puts `after` in place of the project, and the changed levels in place of theirs. Throws `FormatError` if
/// one has refused.
FileChanges changesOf(const ProjectFile& file, const Project& after,
                      std::span<const EditedLevel> levels = {});

/// Gives a level another file, another name, or both.
struct LevelRenaming {
    QString from; ///< As the project lists it.
    QString to;
    std::optional<QString> name;

    /// What it does to each level: references follow.
    void operator()(Level& level, const QString& listed) const;
    /// Throws `FormatError` and `Cancelled`.
    FileChanges changesIn(const ProjectFile& file, const Progress& progress = {}) const;
};

} // namespace sightline
