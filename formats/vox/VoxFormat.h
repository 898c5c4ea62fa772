#pragma once

#include "Format.h"

namespace sightline {

/// MagicaVoxel's files, as docs/exchange.md describes.
class VoxFormat final : public Format {
public:
    VoxFormat() : Format({"vox", "MagicaVoxel", {"vox"}, true, true}) {}

    bool recognises(const QByteArray& bytes) const override { return bytes.startsWith("VOX "); }
    ReadResult read(const QByteArray& bytes, const ReadOptions& options) const override;
    WriteResult write(const Level& level, const WriteOptions& options) const override;
};

} // namespace sightline
