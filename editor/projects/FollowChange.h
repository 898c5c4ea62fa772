#pragma once

#include "project/Journal.h"
#include "workspace/Workspace.h"

namespace sightline {

/// Brings an open level into line with files that have just been changed, as an undo step called `name`.
/// It becomes `edited`, or without that what its file now holds, unless it has edits. If its file has moved
/// it goes along, and if that has gone it is closed, unless it is modified.
void followChange(Workspace& workspace, Document& document, const ProjectFolder& folder,
                  const QString& listed, const FileChanges& changes, const QString& name,
                  std::optional<Level> edited);

} // namespace sightline
