#pragma once

#include "io/WriteQueue.h"

namespace sightline {

class Actions;

/// Play in Browser: writes the level as it is to a page in the cache, and has the desktop open that.
void addBrowserPlay(Actions& actions, Workspace& workspace, WriteQueue& writes);

// Both throw `FormatError`.
/// Writes it into the editor's own folder, and gives its path. Any thread may call.
QString keepPage(const QByteArray& page);
void sendToBrowser(Workspace& workspace, const QString& path);

} // namespace sightline
