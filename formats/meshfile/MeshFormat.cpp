#include "meshfile/MeshFormat.h"

#include "meshfile/MeshExport.h"
#include "meshfile/MeshImport.h"

#include <QRegularExpression>
#include <QtEndian>

namespace sightline {
namespace {

bool headMatches(const QByteArray& bytes, const QRegularExpression& pattern) {
    return QString::fromLatin1(bytes.left(65'536)).contains(pattern);
}

bool isObj(const QByteArray& bytes) {
    static const QRegularExpression vertex(R"(^(\xef\xbb\xbf)?\h*v(\h+[-+.\d]\S*){3})",
                                           QRegularExpression::MultilineOption);
    return headMatches(bytes, vertex);
}

bool isStl(const QByteArray& bytes) {
    // The binary kind has no signature: a header, a count, and 50 bytes for each triangle.
    constexpr qsizetype header = 80;
    static const QRegularExpression text(R"(^\s*solid\b[^\n]*\n\s*facet\b)");
    return headMatches(bytes, text) ||
           (bytes.size() > header + 4 &&
            bytes.size() == header + 4 + qsizetype{50} * qFromLittleEndian<quint32>(bytes.data() + header));
}

bool isPly(const QByteArray& bytes) {
    return bytes.startsWith("ply\n") || bytes.startsWith("ply\r");
}

bool isFbx(const QByteArray& bytes) {
    static const QRegularExpression text("^FBXHeaderExtension:", QRegularExpression::MultilineOption);
    return bytes.startsWith("Kaydara FBX Binary") || headMatches(bytes, text);
}

} // namespace

std::vector<std::unique_ptr<Format>> MeshFormat::all() {
    std::vector<std::unique_ptr<Format>> formats;
    formats.push_back(std::make_unique<MeshFormat>("stl", "STL mesh", isStl, "stlb"));
    formats.push_back(std::make_unique<MeshFormat>("ply", "PLY mesh", isPly));
    formats.push_back(std::make_unique<MeshFormat>("fbx", "FBX scene", isFbx));
    formats.push_back(std::make_unique<MeshFormat>("obj", "Wavefront OBJ", isObj, "obj"));
    return formats;
}

ReadResult MeshFormat::read(const QByteArray& bytes, const ReadOptions& options) const {
    return importMesh(bytes, info().id, options);
}

WriteResult MeshFormat::write(const Level& level, const WriteOptions& options) const {
    return exporterId_ != nullptr ? exportMesh(level, exporterId_, options) : Format::write(level, options);
}

} // namespace sightline
