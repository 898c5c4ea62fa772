#pragma once

#include "Format.h"

namespace sightline {

/// glTF 2.0 for game engines, laid out as docs/gltf.md describes. Equal levels give equal bytes.
class GltfFormat final : public Format {
public:
    enum class Container : std::uint8_t { Text, Binary };

    /// Text is a .gltf file with its geometry embedded; binary is a .glb file.
    explicit GltfFormat(Container container);

    bool recognises(const QByteArray& bytes) const override;
    /// The level that an export of ours has embedded, or else the meshes as blocks.
    ReadResult read(const QByteArray& bytes, const ReadOptions& options) const override;
    WriteResult write(const Level& level, const WriteOptions& options) const override;

private:
    Container container_;
};

} // namespace sightline
