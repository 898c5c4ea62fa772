#include "project/Journal.h"

#include "FileBytes.h"
#include "FormatError.h"
#include "FormatRegistry.h"
#include "project/Project.h"
#include "text/Text.h"

#include <QDataStream>
#include <QLockFile>

namespace sightline {

namespace {

using Content = std::optional<QByteArray>;

constexpr QByteArrayView journalHeading("sightline-journal 1\n");

/// Keeps two programs from changing one project at once. A lock whose owner has died is passed over.
class ProjectLock {
public:
    explicit ProjectLock(const ProjectFolder& folder) : lock_(folder.workFile(".lock")) {
        folder.makeWorkFolder();
        constexpr int patience = 10'000;
        if (!lock_.tryLock(patience)) {
            throw FormatError(lock_.error() == QLockFile::LockFailedError
                                  ? "another program is changing the project"
                                  : "cannot be written",
                              {}, folder.workFile(".lock"));
        }
    }

private:
    QLockFile lock_;
};

Content contentIfThere(const QString& path) {
    try {
        return QFileInfo::exists(path) ? Content(QFileInfo(path).isFile() ? contentOf(path) : QByteArray())
                                       : Content();
    } catch (const FormatError& error) {
        throw error.inFile(path);
    }
}

void putContent(const QString& path, const Content& content) {
    if (content) {
        makeFolder(QFileInfo(path).dir());
        writeFiles({{path, *content}});
    } else if (QFile file(path); !file.remove()) {
        throw FormatError("cannot be removed: " + file.errorString(), {}, path);
    }
}

/// Those whose files are as they were before. It passes over the others.
void makeWaiting(const ProjectFolder& folder, const FileChanges& changes) {
    for (const auto& [listed, before, after] : changes) {
        if (const QString path = folder.pathOf(listed); before != after && contentIfThere(path) == before) {
            putContent(path, after);
        }
    }
}

/// Throws what stopped it, once all is as it was. If that fails too, the journal stays.
void carryOut(const ProjectFolder& folder, const FileChanges& changes) {
    try {
        for (const auto& [listed, before, after] : changes) {
            if (const Content found = contentIfThere(folder.pathOf(listed));
                found != before && found != after) {
                throw FormatError("has been changed since", {}, folder.pathOf(listed));
            }
        }
        makeWaiting(folder, changes);
    } catch (const FormatError&) {
        makeWaiting(folder, reversed(changes));
        QFile::remove(folder.workFile(".journal"));
        throw;
    }
    QFile::remove(folder.workFile(".journal"));
}

QByteArray journalOf(const FileChanges& changes) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    for (const auto& [path, before, after] : changes) {
        out << path << before.has_value() << before.value_or("") << after.has_value() << after.value_or("");
    }
    return journalHeading.toByteArray() + bytes;
}

/// A journal may have come with someone else's folder.
bool isHarmless(const ProjectFolder& folder, const FileChange& change) {
    const auto isOurs = [](const Content& content) {
        return !content || isProject(*content) ||
               FormatRegistry::instance().readerFor(withoutCodeFence(*content)) != nullptr;
    };
    return isOurs(change.before) && isOurs(change.after) &&
           ((change.before && change.after) || folder.holds(folder.pathOf(change.path)));
}

FileChanges changesIn(const QByteArray& journal, const ProjectFolder& folder) {
    QDataStream in(journal.mid(journalHeading.size()));
    in.setVersion(QDataStream::Qt_6_0);
    const auto readContent = [&] {
        bool isThere = false;
        QByteArray bytes;
        in >> isThere >> bytes;
        return isThere ? Content(bytes) : Content();
    };
    FileChanges changes;
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        FileChange& change = changes.emplace_back();
        in >> change.path;
        change.before = readContent();
        change.after = readContent();
    }
    if (!journal.startsWith(journalHeading) || in.status() != QDataStream::Ok ||
        !std::ranges::all_of(changes, [&](const FileChange& change) { return isHarmless(folder, change); })) {
        throw FormatError("is no journal that this Sightline can follow; remove it", {},
                          folder.workFile(".journal"));
    }
    return changes;
}

} // namespace

FileChanges reversed(FileChanges changes) {
    std::ranges::reverse(changes);
    std::ranges::for_each(changes, [](FileChange& change) { std::swap(change.before, change.after); });
    return changes;
}

void changeTogether(const ProjectFolder& folder, const FileChanges& changes) {
    endBrokenOffChange(folder);
    const auto requireUnchanged = [&] {
        if (const QString journal = folder.workFile(".journal"); QFileInfo::exists(journal)) {
            throw FormatError("holds an earlier change that cannot be ended; opening the project says why",
                              {}, journal);
        }
        for (const FileChange& change : changes) {
            if (const QString path = folder.pathOf(change.path); contentIfThere(path) != change.before) {
                throw FormatError(change.before ? "has been changed since" : "is there already", {}, path);
            }
        }
    };
    if (changes.size() == 1) {
        requireUnchanged();
        makeWaiting(folder, changes);
        return;
    }
    for (const FileChange& change : changes) {
        if (!isHarmless(folder, change)) {
            throw FormatError("is outside the project's folder, or is no level", {},
                              folder.pathOf(change.path));
        }
    }
    const ProjectLock lock(folder);
    requireUnchanged();
    writeFiles({{folder.workFile(".journal"), journalOf(changes)}});
    carryOut(folder, changes);
}

Warnings endBrokenOffChange(const ProjectFolder& folder) {
    const QString path = folder.workFile(".journal");
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    try {
        const ProjectLock lock(folder);
        const Content journal = contentIfThere(path);
        if (!journal) {
            return {}; // Its owner was still at work.
        }
        carryOut(folder, changesIn(*journal, folder));
        return {"a change across levels had been broken off, and is now complete"};
    } catch (const FormatError& error) {
        return {QString(QFileInfo::exists(path)
                            ? "a change across levels was broken off, and cannot be ended: "
                            : "a change across levels had been broken off, and is taken back: ") +
                error.message()};
    }
}

} // namespace sightline
