#pragma once

#include "Format.h"

namespace sightline {

/// A level of the web game PonderGuy.
class PonderGuyFormat final : public Format {
public:
    PonderGuyFormat();

    bool recognises(const QByteArray& bytes) const override;
    ReadResult read(const QByteArray& bytes, const ReadOptions& options) const override;
    WriteResult write(const Level& level, const WriteOptions& options) const override;
};

/// The same level as the one line that its players pass around.
class PonderGuyCodeFormat final : public Format {
public:
    PonderGuyCodeFormat();

    bool recognises(const QByteArray& bytes) const override;
    ReadResult read(const QByteArray& bytes, const ReadOptions& options) const override;
    WriteResult write(const Level& level, const WriteOptions& options) const override;
};

} // namespace sightline
