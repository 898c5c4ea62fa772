#pragma once

#include "meshfile/Triangles.h"
#include <QByteArray>
#include <QString>

namespace sightline {

/// Reads a mesh file of the kind that the extension stands for, with its companions in the current folder.
/// Throws `FormatError`, but a damaged file may also abort the process: see `readMeshApart`.
Triangles readWithAssimp(const QByteArray& bytes, const QString& extension);

} // namespace sightline
