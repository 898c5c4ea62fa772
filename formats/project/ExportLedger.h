#pragma once

#include "project/LevelSummary.h"
#include "project/ProjectFolder.h"

namespace sightline {

/// What the last export checked and wrote, so that the next can leave that alone. Losing it costs only time.
struct ExportLedger {
    struct SoundLevel {
        LevelSummary summary;
        QStringList references; ///< The levels that it names, which the project must still have.
    };

    /// Where a level's element lies in a page.
    struct Stretch {
        qsizetype from = 0;
        qsizetype size = 0;
    };

    struct WrittenFile {
        QByteArray source; ///< Tells what it was made of, and how.
        QByteArray digest;
        std::map<QByteArray, Stretch> elements; ///< Of a page, by their sources.
    };

    std::map<QByteArray, SoundLevel> levels; ///< By their sources.
    std::map<QString, WrittenFile> files;    ///< By their paths, as the project would list them.

    /// Empty if there is none, or it is damaged.
    static ExportLedger load(const ProjectFolder& folder);
    /// Throws `FormatError`.
    void save(const ProjectFolder& folder) const;
};

/// Tells one list of ingredients from another, and one build of Sightline from the next.
QByteArray sourceOf(const QByteArrayList& ingredients);

} // namespace sightline
