#include "meshfile/AssimpReader.h"

#include "FormatError.h"

#include <QFileInfo>
#include <QUrl>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <span>

namespace sightline {
namespace {

/// A scene of instances can stand for far more triangles than its file holds.
constexpr std::size_t mostTriangles = 10'000'000;

bool isBlendersFbx(const aiScene& scene) {
    aiString generator;
    return scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
           std::string_view(generator.C_Str()).starts_with("Blender");
}

/// The files that a mesh names. glTF names them as URIs.
class Companions : public Assimp::DefaultIOSystem {
public:
    explicit Companions(std::function<void(qint64)> onOpen) : onOpen_(std::move(onOpen)) {}

    bool hasMissedMaterials() const { return hasMissedMaterials_; }

    bool Exists(const char* name) const override { return QFileInfo::exists(pathOf(name)); }

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        const QFileInfo file(pathOf(name));
        onOpen_(file.size());
        if (file.suffix().compare("mtl", Qt::CaseInsensitive) == 0) {
            hasMissedMaterials_ = !file.exists();
        }
        return DefaultIOSystem::Open(qUtf8Printable(file.filePath()), mode);
    }

private:
    static QString pathOf(const char* name) {
        return QFileInfo::exists(QString::fromUtf8(name)) ? QString::fromUtf8(name)
                                                          : QUrl::fromPercentEncoding(name);
    }

    std::function<void(qint64)> onOpen_;
    bool hasMissedMaterials_ = false;
};

class Collector {
public:
    Collector(const aiScene& scene, bool isGltf)
        : scene_(scene), isGltf_(isGltf), hasLinearMaterials_(isGltf || isBlendersFbx(scene)) {}

    Triangles collect() && {
        addNode(*scene_.mRootNode, {});
        return std::move(triangles_);
    }

private:
    void addNode(const aiNode& node, const aiMatrix4x4& outer) {
        const aiMatrix4x4 matrix = outer * node.mTransformation;
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            addMesh(*scene_.mMeshes[mesh], matrix);
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            addNode(*child, matrix);
        }
    }

    glm::vec3 colorAt(const aiMesh& mesh, unsigned vertex, aiColor4D color) const {
        bool isLinear = hasLinearMaterials_;
        if (mesh.HasVertexColors(0)) {
            // Only glTF says that the two multiply. Elsewhere the material is a grey stand-in.
            color = isGltf_ ? color * mesh.mColors[0][vertex] : mesh.mColors[0][vertex];
            isLinear = isGltf_;
        }
        const glm::vec3 rgb(color.r, color.g, color.b);
        return isLinear ? glm::convertLinearToSRGB(rgb, 2.4F) : rgb;
    }

    void addMesh(const aiMesh& mesh, const aiMatrix4x4& matrix) {
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        triangles_.losses.hadTextures =
            triangles_.losses.hadTextures || material.GetTextureCount(aiTextureType_DIFFUSE) > 0;
        aiColor4D diffuse(1.0F);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        const bool reflects = matrix.Determinant() < 0;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) {
                continue;
            }
            if (triangles_.list.size() == mostTriangles) {
                throw FormatError("the mesh is over the limit of 10,000,000 triangles");
            }
            ColoredTriangle& triangle = triangles_.list.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const unsigned vertex = face.mIndices[reflects ? 2 - corner : corner];
                const aiVector3D point = matrix * mesh.mVertices[vertex];
                triangle.corners[corner] = {point.x, point.y, point.z};
                triangle.colors[corner] = colorAt(mesh, vertex, diffuse);
            }
        }
    }

    const aiScene& scene_;
    bool isGltf_;
    bool hasLinearMaterials_;
    Triangles triangles_;
};

} // namespace

Triangles readWithAssimp(const QByteArray& bytes, const QString& extension,
                         std::function<void(qint64)> onCompanion) {
    Assimp::Importer importer;
    auto* companions = new Companions(std::move(onCompanion));
    importer.SetIOHandler(companions);
    const aiScene* scene = importer.ReadFileFromMemory(
        bytes.constData(), static_cast<std::size_t>(bytes.size()),
        aiProcess_Triangulate | aiProcess_ValidateDataStructure, qPrintable(extension));
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw FormatError(
            QString::fromUtf8(importer.GetErrorString()).replace("$$$___magic___$$$", "*").simplified());
    }
    Triangles triangles = Collector(*scene, extension.startsWith("gl")).collect();
    triangles.losses.hasMissedMaterials = companions->hasMissedMaterials();
    return triangles;
}

} // namespace sightline
