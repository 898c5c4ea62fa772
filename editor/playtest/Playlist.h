#pragma once

#include "playtest/PlaySession.h"
#include "project/ProjectFile.h"

namespace sightline {

struct Playlist {
    std::vector<PlaySession::Entry> entries;
    Warnings leftOut; ///< Why, for each level that cannot be read.
};

/// A project's levels in order, with those that are `open` in place of their files. Throws `FormatError` if
/// there is none to play, and `Cancelled`.
Playlist playlistOf(const ProjectFile& file, const std::map<QString, Level>& open = {},
                    const Progress& progress = {});

} // namespace sightline
