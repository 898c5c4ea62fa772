#pragma once

#include "Format.h"
#include "sharing/Library.h"

namespace sightline {

/// One thing that shipping writes: a page for "html", and otherwise a folder with a file for each level.
struct ProjectExport {
    QString format; ///< As `convert --to` takes it. One that this Sightline lacks is kept.
    QString path;
    std::optional<int> segments;
    std::map<std::string, bool> switches; ///< Those of the `writeSwitches` that it sets, by their names.
    UnknownKeys unknown;

    friend bool operator==(const ProjectExport&, const ProjectExport&) = default;
};

/// A game: its levels in order, what they share, and how it ships. Paths count from the project's folder, and
/// have forward slashes.
struct Project {
    static constexpr int version = 1;
    static constexpr qsizetype mostLevels = 1'000;
    static constexpr std::size_t mostExports = 32;

    QString name;
    QStringList levels;
    std::vector<ProjectExport> exports;
    Library library;
    UnknownKeys unknownOfLook;
    JsonText extras;
    UnknownKeys unknown;

    friend bool operator==(const Project&, const Project&) = default;
};

/// Whether the bytes are meant to be a project, sound or not.
bool isProject(const QByteArray& bytes);

// Both throw `FormatError`.
Project readProject(const QByteArray& bytes, Warnings& warnings);
QByteArray writeProject(const Project& project);

/// As the checks take them.
std::set<std::string> setOf(const QStringList& levels);

/// A path as a project holds it, however it was typed.
QString tidyPath(QString path);

} // namespace sightline
