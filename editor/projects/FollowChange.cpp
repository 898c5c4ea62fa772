#include "projects/FollowChange.h"

#include "FormatRegistry.h"
#include "LevelFile.h"
#include "edit/HandleMatching.h"

namespace sightline {

void followChange(Workspace& workspace, Document& document, const ProjectFolder& folder,
                  const QString& listed, const FileChanges& changes, const QString& name,
                  std::optional<Level> edited) {
    const Format& native = FormatRegistry::instance().native();
    const bool takesTheFile = !edited && !document.hasEdits();
    if (edited) {
        document.replace(name, std::move(*edited));
    }
    const auto own = std::ranges::find(changes, listed, &FileChange::path);
    if (own == changes.end() || document.format() != &native ||
        document.digest() != digestOf(own->before.value_or(""))) {
        return; // Whatever else is on the disk is noticed as any other change there.
    }
    // A file that goes has moved, if the change makes another.
    const auto now =
        own->after ? own : std::ranges::find(changes, std::optional<QByteArray>(), &FileChange::before);
    if (now == changes.end()) {
        if (!document.isModified()) {
            workspace.close(*workspace.levelOf(document));
        }
        return;
    }
    const QByteArray bytes = now->after.value();
    const Level saved = readLevel(bytes).level;
    if (takesTheFile) {
        document.replace(name, saved);
    }
    const bool isSaved = takesTheFile || native.write(document.committedLevel(), {}).bytes == bytes;
    document.markSaved(QDir::cleanPath(folder.pathOf(now->path)), &native, digestOf(bytes),
                       isSaved ? document.committedLevel() : withHandlesOf(document.committedLevel(), saved));
}

} // namespace sightline
