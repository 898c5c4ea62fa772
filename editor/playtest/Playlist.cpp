#include "playtest/Playlist.h"

#include "LevelFile.h"

namespace sightline {

Playlist playlistOf(const ProjectFile& file, const std::map<QString, Level>& open, const Progress& progress) {
    Playlist playlist;
    for (qsizetype index = 0; const QString& listed : file.project.levels) {
        progress.report(index++, file.project.levels.size());
        try {
            playlist.entries.push_back(
                {open.contains(listed) ? open.at(listed) : loadListedLevel(file.folder.pathOf(listed)).level,
                 QFileInfo(listed).fileName()});
        } catch (const FormatError& error) {
            playlist.leftOut << error.message();
        }
    }
    if (playlist.entries.empty()) {
        throw FormatError(playlist.leftOut.isEmpty()
                              ? "the project has no level"
                              : "none of its levels can be read; " + playlist.leftOut.first(),
                          {}, file.folder.projectFile());
    }
    return playlist;
}

} // namespace sightline
