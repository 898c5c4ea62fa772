#include "ponderguy/PonderGuyFormats.h"

#include "FormatError.h"
#include "ponderguy/Reader.h"
#include "ponderguy/ShareCode.h"
#include "ponderguy/Writer.h"

namespace sightline {

PonderGuyFormat::PonderGuyFormat()
    : Format({.id = "ponderguy",
              .name = "PonderGuy level",
              .extensions = {"json"},
              .reads = true,
              .writes = true}) {}

bool PonderGuyFormat::recognises(const QByteArray& bytes) const {
    return ponderguy::isLevel(bytes);
}

ReadResult PonderGuyFormat::read(const QByteArray& bytes, const ReadOptions& options) const {
    return ponderguy::readLevel(bytes, options.progress);
}

WriteResult PonderGuyFormat::write(const Level& level, const WriteOptions& options) const {
    return ponderguy::writeLevel(level, options.progress);
}

PonderGuyCodeFormat::PonderGuyCodeFormat()
    : Format({.id = "ponderguy-code",
              .name = "PonderGuy share code",
              .extensions = {"txt"},
              .reads = true,
              .writes = true}) {}

bool PonderGuyCodeFormat::recognises(const QByteArray& bytes) const {
    const std::optional<QByteArray> json = ponderguy::decodeShareCode(bytes);
    return json && ponderguy::isLevel(*json);
}

ReadResult PonderGuyCodeFormat::read(const QByteArray& bytes, const ReadOptions& options) const {
    const std::optional<QByteArray> json = ponderguy::decodeShareCode(bytes);
    if (!json) {
        throw FormatError("this is not a share code");
    }
    return ponderguy::readLevel(*json, options.progress);
}

WriteResult PonderGuyCodeFormat::write(const Level& level, const WriteOptions& options) const {
    WriteResult result = ponderguy::writeLevel(level, options.progress);
    result.bytes = ponderguy::encodeShareCode(result.bytes);
    return result;
}

} // namespace sightline
