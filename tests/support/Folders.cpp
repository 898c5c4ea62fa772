#include "support/Folders.h"

#include <QDir>

namespace sightline::test {

QString sourcePath(const QString& relative) {
    // CTest names the checkout. A test started by hand takes it to be the current folder.
    return QDir(qEnvironmentVariable("SIGHTLINE_SOURCE_DIR", ".")).absoluteFilePath(relative);
}

QString sharedPath(const QString& relative) {
    return QDir::cleanPath(sourcePath("../shared/" + relative));
}

} // namespace sightline::test
