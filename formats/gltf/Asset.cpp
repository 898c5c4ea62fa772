#include "gltf/Asset.h"

#include "FormatError.h"

#include <QtEndian>

#include <sstream>

namespace sightline::gltf {
namespace {

// A GLB file is a header, a chunk of JSON and a chunk of geometry.
constexpr qsizetype fileSizeAt = 8;
constexpr qsizetype jsonSizeAt = 12;
constexpr qsizetype jsonAt = 20;

QByteArray serialise(const tinygltf::Model& model, bool binary) {
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, false, binary)) {
        throw FormatError("the glTF scene could not be written");
    }
    return QByteArrayView(stream.view()).toByteArray();
}

QByteArray withExtras(QByteArrayView text, std::vector<nlohmann::json> nodeExtras) {
    auto document = nlohmann::json::parse(text.begin(), text.end());
    for (std::size_t node = 0; node < nodeExtras.size(); ++node) {
        document["nodes"][node]["extras"] = std::move(nodeExtras[node]);
    }
    return QByteArray::fromStdString(document.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

} // namespace

QByteArray toGltf(Asset asset) {
    return withExtras(serialise(asset.model, false), std::move(asset.nodeExtras)).append('\n');
}

QByteArray jsonOfGlb(const QByteArray& file) {
    if (file.size() < jsonAt ||
        qFromLittleEndian<quint32>(file.constData() + jsonSizeAt) > file.size() - jsonAt) {
        throw FormatError("the file is cut short");
    }
    return file.sliced(jsonAt, qFromLittleEndian<quint32>(file.constData() + jsonSizeAt));
}

QByteArray toGlb(Asset asset) {
    QByteArray file = serialise(asset.model, true);
    const qsizetype oldSize = qFromLittleEndian<quint32>(file.constData() + jsonSizeAt);
    QByteArray json = withExtras(QByteArrayView(file).sliced(jsonAt, oldSize), std::move(asset.nodeExtras));
    json.append(-json.size() & 3, ' ');
    file.replace(jsonAt, oldSize, json);
    if (!std::in_range<quint32>(file.size())) {
        throw FormatError("the level is over the 4 GiB that a .glb file can hold");
    }
    qToLittleEndian(static_cast<quint32>(json.size()), file.data() + jsonSizeAt);
    qToLittleEndian(static_cast<quint32>(file.size()), file.data() + fileSizeAt);
    return file;
}

} // namespace sightline::gltf
