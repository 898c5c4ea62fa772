#pragma once

#include <QFileInfo>
#include <QString>

namespace sightline::test {

/// A path inside the checkout.
QString sourcePath(const QString& relative);

/// A path inside the `shared` folder beside the checkout, which need not exist.
QString sharedPath(const QString& relative);

} // namespace sightline::test

#define SKIP_WITHOUT_SHARED(relative)                                                                        \
    if (!QFileInfo::exists(sightline::test::sharedPath(relative))) {                                         \
        QSKIP("The shared folder is not beside the checkout.");                                              \
    }
