#pragma once

#include "Format.h"

namespace sightline {

/// glTF 2.0 for game engines, laid out as docs/gltf.md describes. Equal levels give equal bytes.
class GltfFormat final : public Format {
public:
    enum class Container : std::uint8_t { Text, Binary };

    /// Text is a .gltf file with its geometry embedded; binary is a .glb file.
    explicit GltfFormat(Container container);

    WriteResult write(const Level& level, const QString& baseName) const override;

private:
    Container container_;
};

} // namespace sightline
