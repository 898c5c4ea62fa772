#pragma once

#include "Format.h"

namespace sightline {

/// A level with the mesh as its one piece. `extension` stands for the kind of file. Throws `FormatError`,
/// `VoxelisingNeeded` and `Cancelled`.
ReadResult importMesh(const QByteArray& bytes, const QString& extension, const ReadOptions& options);

} // namespace sightline
