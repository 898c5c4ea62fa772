#include "safety/DiskWatch.h"

#include "FileBytes.h"
#include "FormatError.h"
#include "files/Messages.h"
#include "files/Waiting.h"
#include "widgets/Typing.h"

#include <QApplication>
#include <QFileInfo>

namespace sightline {

DiskWatch::DiskWatch(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {
    // A program may write a file in several steps.
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(250));
    connect(&settling_, &QTimer::timeout, this, &DiskWatch::checkAll);
    const auto checkSoon = [this] {
        if (!settling_.isActive()) {
            settling_.start();
        }
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives tell of no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&workspace, &Workspace::opened, this, [this, checkSoon](const OpenLevel& level) {
        connect(&level.document, &Document::fileChanged, this, checkSoon);
    });
    connect(&workspace, &Workspace::closing, this,
            [this](const OpenLevel& level) { seen_.erase(&level.document); });
}

/// A file that is replaced drops out of the watcher, so the nearest folder that is left is watched too.
void DiskWatch::watchFiles() {
    QStringList wanted;
    for (const auto& level : workspace_.levels()) {
        if (const QFileInfo file(level->document.path()); !level->document.path().isEmpty()) {
            QFileInfo folder(file.absolutePath());
            while (!folder.exists() && !folder.isRoot()) {
                folder.setFile(folder.path());
            }
            wanted << file.filePath() << folder.filePath() << file.canonicalPath();
        }
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (wanted.removeAll(path) == 0) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void DiskWatch::checkAll() {
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        settling_.start();
        return;
    }
    watchFiles();
    for (const auto& level : workspace_.levels()) {
        if (!level->document.digest().isEmpty()) {
            check(*level);
        }
    }
}

void DiskWatch::check(OpenLevel& level) {
    Document& document = level.document;
    const QFileInfo file(document.path());
    Seen& seen = seen_[&document];
    if (seen.time == file.metadataChangeTime() && seen.size == file.size()) {
        return;
    }
    QByteArray digest;
    runWithProgress(window_, tr("Reading %1…").arg(document.title()),
                    [&](const Progress&) { digest = digestOfFile(file.filePath()); });
    const Seen before = std::exchange(seen, {file.metadataChangeTime(), file.size(), digest});
    if (digest == document.digest()) {
        if (!document.hasEdits()) {
            document.history().setClean();
        }
    } else if (digest.isEmpty()) {
        document.history().resetClean();
        emit workspace_.notice(tr("“%1” has gone from the disk. Save to keep it.").arg(document.title()));
    } else if (digest != before.digest) {
        finishTyping();
        if (document.hasEdits()) {
            workspace_.setCurrent(&level);
        }
        if (!document.hasEdits() || askToReload(window_, document.title())) {
            reload(document);
        }
        if (document.digest() != digest) {
            document.history().resetClean();
        }
    }
}

void DiskWatch::reload(Document& document) {
    try {
        if (const std::optional<LoadedLevel> loaded = loadWithProgress(window_, document.path())) {
            document.replace(tr("Reload"), loaded->level);
            document.markSaved(document.path(), loaded->format, loaded->digest);
            emit workspace_.notice(tr("“%1” changed on the disk, and was reloaded.").arg(document.title()));
            showWarnings(window_, tr("“%1” was reloaded, with warnings.").arg(document.title()),
                         loaded->warnings);
        }
    } catch (const FormatError& error) {
        showWarnings(window_,
                     tr("“%1” changed on the disk, and cannot be read now. The level stays as it was.")
                         .arg(document.title()),
                     {error.message()});
    }
}

} // namespace sightline
