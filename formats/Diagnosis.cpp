#include "Diagnosis.h"

#include "FormatError.h"
#include "text/Text.h"
#include "json/Expect.h"
#include "json/JsonReader.h"

namespace sightline {

void checkFileSize(qint64 size) {
    if (size > maxFileSize) {
        throw FormatError(QString("the file is over the limit of %1 MiB").arg(maxFileSize >> 20));
    }
}

void checkForConflictMarkers(const QByteArray& bytes) {
    const QByteArray text = toUtf8(bytes);
    for (const QByteArrayView marker : {"\n<<<<<<<", "\n>>>>>>>"}) {
        const qsizetype lineBreak = text.indexOf(marker);
        const bool opensFile = text.startsWith(marker.sliced(1));
        if (opensFile || lineBreak >= 0) {
            const qsizetype line = opensFile ? 1 : QByteArrayView(text).first(lineBreak).count('\n') + 2;
            throw FormatError("the file has git conflict markers; finish the merge first",
                              QString("line %1").arg(line));
        }
    }
}

void refuseUnrecognised(const QByteArray& bytes) {
    const QByteArray text = toUtf8(bytes).trimmed();
    if (text.isEmpty()) {
        throw FormatError("the file is empty");
    }
    if (text.startsWith("version https://git-lfs.")) {
        throw FormatError("this is a Git LFS pointer, not the file itself; fetch that with \"git lfs pull\"");
    }
    if (JsonSource(bytes).looksLikeJson()) {
        JsonReader(bytes).read(*expect::anything());
        throw FormatError(R"(this is JSON, but not a level: it lacks "format": "sightline-level")");
    }
    throw FormatError("this is not a level in any format that Sightline reads");
}

} // namespace sightline
