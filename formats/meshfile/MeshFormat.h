#pragma once

#include "Format.h"

#include <memory>

namespace sightline {

/// A kind of mesh file that goes through Assimp, as docs/exchange.md describes.
class MeshFormat final : public Format {
public:
    using Signature = bool (*)(const QByteArray& bytes);

    /// OBJ, STL, PLY and FBX.
    static std::vector<std::unique_ptr<Format>> all();

    /// `exporterId` is Assimp's, and null for what is only read.
    MeshFormat(const QString& id, const QString& name, Signature signature, const char* exporterId = nullptr)
        : Format({id, name, {id}, true, exporterId != nullptr, exporterId != nullptr}),
          signature_(signature),
          exporterId_(exporterId) {}

    bool recognises(const QByteArray& bytes) const override { return signature_(bytes); }
    ReadResult read(const QByteArray& bytes, const ReadOptions& options) const override;
    WriteResult write(const Level& level, const WriteOptions& options) const override;

private:
    Signature signature_;
    const char* exporterId_;
};

} // namespace sightline
