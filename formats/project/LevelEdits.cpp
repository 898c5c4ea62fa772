#include "project/LevelEdits.h"

#include "FormatRegistry.h"
#include "InParallel.h"
#include "LevelFile.h"
#include "edit/TypeEdits.h"
#include "prefabs/CompleteEdit.h"

namespace sightline {

namespace {

using Outcome = EditedLevel::Outcome;

std::optional<EditedLevel> editLevel(const ProjectFolder& folder, const QString& listed,
                                     const LevelEdit& edit, const std::stop_token& stop) {
    const Format& native = FormatRegistry::instance().native();
    EditedLevel edited{.file = {listed}, .outcome = Outcome::Unreadable};
    try {
        const QString path = folder.pathOf(listed);
        edited.file.before = contentOfOrdinaryFile(path);
        if (const Format* format = FormatRegistry::instance().readerFor(*edited.file.before);
            format != nullptr && format != &native) {
            return std::nullopt; // No other format can follow a project, or refer to a level.
        }
        edited.before = readLevel(*edited.file.before, {.progress = {.stop = stop}}).level;
        edited.outcome = Outcome::Refused;
        edited.after = editedBy(edit, edited.before, listed);
        if (edited.after == edited.before) {
            return std::nullopt;
        }
        edited.file.after = native.write(edited.after, {}).bytes;
        edited.outcome = Outcome::Changed;
    } catch (const std::runtime_error& error) { // Of the format, or of the edit.
        edited.cause = QString::fromUtf8(error.what());
    }
    return edited;
}

} // namespace

Level editedBy(const LevelEdit& edit, const Level& level, const QString& listed) {
    Level edited = level;
    edit(edited, listed);
    completeEdit(level, edited);
    return edited;
}

std::vector<EditedLevel> editEachLevel(const ProjectFile& file, const LevelEdit& edit,
                                       const Progress& progress) {
    QStringList levels = file.project.levels;
    levels.removeDuplicates();
    std::vector<EditedLevel> all;
    inParallel(
        static_cast<std::size_t>(levels.size()),
        [&](std::size_t index) {
            return editLevel(file.folder, levels.at(static_cast<qsizetype>(index)), edit, progress.stop);
        },
        [&](std::size_t /*index*/, std::optional<EditedLevel> edited) {
            if (edited) {
                all.push_back(std::move(*edited));
            }
        },
        progress);
    return all;
}

FileChanges changesOf(const ProjectFile& file, const Project& after, std::span<const EditedLevel> levels) {
    FileChanges changes;
    for (const EditedLevel& level : levels) {
        if (level.outcome == Outcome::Refused) {
            throw FormatError(level.cause, {}, level.file.path);
        }
        if (level.outcome == Outcome::Changed) {
            changes.push_back(level.file);
        }
    }
    if (after != file.project) {
        changes.push_back({QFileInfo(file.folder.projectFile()).fileName(), file.bytes, writeProject(after)});
    }
    return changes;
}

void LevelRenaming::operator()(Level& level, const QString& listed) const {
    renameLevelIn(level, from.toStdString(), to.toStdString());
    if (listed == from && name) {
        level.name = name->toStdString();
    }
}

FileChanges LevelRenaming::changesIn(const ProjectFile& file, const Progress& progress) const {
    if (from != to && file.project.levels.contains(to)) {
        throw FormatError("is another of the project's levels", {}, to);
    }
    Project after = file.project;
    std::ranges::replace(after.levels, from, to);
    Level holder{.types = after.library.types, .prefabs = after.library.prefabs};
    (*this)(holder, {});
    after.library.types = holder.types;
    after.library.prefabs = holder.prefabs;

    FileChanges changes = changesOf(file, after, editEachLevel(file, *this, progress));
    // A level that is missing has only its listing changed, which is how to point it at a file that has
    // moved.
    if (const QString path = file.folder.pathOf(from); from != to && QFileInfo::exists(path)) {
        const auto own = std::ranges::find(changes, from, &FileChange::path);
        const QByteArray before = own != changes.end() ? *own->before : contentOfOrdinaryFile(path);
        const QByteArray moved = own != changes.end() ? *own->after : before;
        std::erase_if(changes, [&](const FileChange& change) { return change.path == from; });
        changes.insert(changes.begin(), {to, std::nullopt, moved});
        changes.push_back({from, before, std::nullopt});
    }
    return changes;
}

} // namespace sightline
