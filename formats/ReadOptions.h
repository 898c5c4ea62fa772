#pragma once

#include "FormatError.h"
#include "Progress.h"

#include <QString>
#include <optional>

namespace sightline {

/// How a mesh becomes blocks.
struct Voxelising {
    static constexpr int mostHeight = 1'024;

    int height = 32; ///< In cells.
    bool isHollow = false;
    bool isZUp = false;
};

/// Thrown on reading a mesh without `ReadOptions::voxelising`, so that the designer can be asked.
struct VoxelisingNeeded : std::exception {};

/// The mesh would fit at a lower height.
struct MeshTooLarge : FormatError {
    using FormatError::FormatError;
};

struct ReadOptions {
    QString folder;   ///< Where the file's companions lie. Empty for bytes that came from no file.
    QString baseName; ///< The file's name without folder or extension.
    std::optional<Voxelising> voxelising = Voxelising();
    Progress progress;
};

} // namespace sightline
