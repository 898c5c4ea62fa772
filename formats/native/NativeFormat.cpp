#include "native/NativeFormat.h"

#include "native/NativeReader.h"
#include "native/NativeWriter.h"
#include "json/JsonSource.h"

namespace sightline {

NativeFormat::NativeFormat()
    : Format({.id = "sightline",
              .name = "Sightline level",
              .extensions = {"json"},
              .reads = true,
              .writes = true}) {}

bool NativeFormat::recognises(const QByteArray& bytes) const {
    return JsonSource(bytes).declaresFormat(signature);
}

ReadResult NativeFormat::read(const QByteArray& bytes, const ReadOptions& options) const {
    return readNative(bytes, options.progress);
}

WriteResult NativeFormat::write(const Level& level, const WriteOptions& options) const {
    return writeNative(level, options.progress);
}

} // namespace sightline
