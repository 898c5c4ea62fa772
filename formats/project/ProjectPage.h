#pragma once

#include "project/ProjectFile.h"

namespace sightline {

/// One page that plays all the levels, which are not checked. Throws `FormatError` and `Cancelled`.
WriteResult pageOfProject(const ProjectFile& file, const WriteOptions& options);

} // namespace sightline
