#include "safety/RecoveryFolder.h"

#include "FileBytes.h"
#include "FormatError.h"
#include "safety/StorageFolder.h"

#include <QUuid>
#include <cerrno>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

QDir allFolders() {
    return storageFolder(u"recovery"_s);
}

} // namespace

RecoveryFolder::RecoveryFolder()
    : RecoveryFolder(allFolders().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

// The lock lies beside the folder, so that it can be taken first.
RecoveryFolder::RecoveryFolder(const QString& path) : folder_(path), lock_(path + u".lock"_s) {
    // Qt then asks the system whether the lock is held, and does not trust a process id, which gets reused.
    lock_.setStaleLockTime(1);
}

RecoveryFolder::~RecoveryFolder() {
    if (lock_.isLocked() && files().isEmpty()) {
        folder_.removeRecursively();
    }
}

std::vector<std::unique_ptr<RecoveryFolder>> RecoveryFolder::claimAbandoned() {
    std::vector<std::unique_ptr<RecoveryFolder>> claimed;
    for (const QFileInfo& entry : allFolders().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<RecoveryFolder> folder(new RecoveryFolder(entry.filePath()));
        if (folder->lock_.tryLock()) {
            claimed.push_back(std::move(folder));
        }
    }
    return claimed;
}

void RecoveryFolder::prepare() {
    if (!folder_.exists()) {
        makeFolder(allFolders());
        lock_.unlock();
        errno = 0; // The lock's own errors do not tell a full disk from any other fault.
        if (!lock_.tryLock()) {
            throw FormatError("cannot be written: " + qt_error_string(), {}, allFolders().path());
        }
        makeFolder(folder_);
    }
}

} // namespace sightline
