#include "Diagnosis.h"

#include "FormatError.h"
#include "text/Text.h"
#include "json/Expect.h"
#include "json/JsonReader.h"

#include <QtEndian>

namespace sightline {
namespace {

/// Three lengths, a byte for each cell, and a palette. It has no signature.
bool isSlab6(const QByteArray& bytes) {
    constexpr qsizetype header = 12;
    constexpr qsizetype palette = 768;
    double cells = 1;
    for (qsizetype offset = 0; offset < header && bytes.size() > header; offset += 4) {
        cells *= qFromLittleEndian<quint32>(bytes.data() + offset);
    }
    return cells == static_cast<double>(bytes.size() - header - palette);
}

} // namespace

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
    if (isSlab6(bytes)) {
        throw FormatError("this is not a MagicaVoxel file, but one of SLAB6's, which has the same extension");
    }
    const QByteArray text = toUtf8(bytes).trimmed();
    if (text.isEmpty()) {
        throw FormatError("the file is empty");
    }
    if (text.startsWith("version https://git-lfs.")) {
        throw FormatError("this is a Git LFS pointer, not the file itself; fetch that with \"git lfs pull\"");
    }
    if (JsonSource(bytes).declaresFormat(projectSignature)) {
        throw FormatError("this is a project, and one level is needed here");
    }
    if (JsonSource(bytes).looksLikeJson()) {
        JsonReader(bytes).read(*expect::anything());
        throw FormatError(R"(this is JSON, but not a level: it lacks "format": "sightline-level")");
    }
    throw FormatError("this is not a level in any format that Sightline reads");
}

} // namespace sightline
