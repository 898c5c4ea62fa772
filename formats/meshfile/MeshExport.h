#pragma once

#include "Format.h"

namespace sightline {

/// The present pieces in their opening pose, in metres, through the Assimp exporter of that id. Throws
/// `FormatError` and `Cancelled`.
WriteResult exportMesh(const Level& level, const char* exporterId, const WriteOptions& options);

} // namespace sightline
