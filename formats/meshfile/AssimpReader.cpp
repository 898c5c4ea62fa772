#include "meshfile/AssimpReader.h"

#include "FormatError.h"
#include "meshfile/FbxAxes.h"
#include "meshfile/ObjFile.h"
#include "meshfile/PlyFile.h"
#include "meshfile/StlFile.h"
#include "text/Text.h"

#include <QFileInfo>
#include <QUrl>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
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

/// Colours run from 0 to 1, and a glowing one a little further. Some programs count to 255 and do not say so.
bool countsTo255(const aiColor4D& color) {
    return std::max({color.r, color.g, color.b}) >= 2;
}

bool haveVerticesCountingTo255(const aiScene& scene) {
    return std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), [](const aiMesh* mesh) {
        return mesh->HasVertexColors(0) &&
               std::ranges::any_of(std::span(mesh->mColors[0], mesh->mNumVertices), countsTo255);
    });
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
            QFile materials(file.filePath());
            hasMissedMaterials_ = !materials.open(QIODevice::ReadOnly);
            if (hasMissedMaterials_) {
                return nullptr;
            }
            materials_ = tidiedMtl(materials.readAll());
            return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(materials_.constData()),
                                              static_cast<std::size_t>(materials_.size()));
        }
        return DefaultIOSystem::Open(qUtf8Printable(file.filePath()), mode);
    }

private:
    static QString pathOf(const char* name) {
        return QFileInfo::exists(QString::fromUtf8(name)) ? QString::fromUtf8(name)
                                                          : QUrl::fromPercentEncoding(name);
    }

    std::function<void(qint64)> onOpen_;
    QByteArray materials_; ///< Assimp reads one MTL file at a time.
    bool hasMissedMaterials_ = false;
};

class Collector {
public:
    Collector(const aiScene& scene, bool isGltf, const MeshNotes& notes)
        : scene_(scene),
          isGltf_(isGltf),
          hasLinearMaterials_(isGltf || isBlendersFbx(scene)),
          fullVertexColor_(haveVerticesCountingTo255(scene) ? 255 : 1),
          triangles_{.notes = notes} {}

    /// `rootMatrix` stands in for the root node's own.
    Triangles collect(const aiMatrix4x4& rootMatrix) && {
        addNode(*scene_.mRootNode, rootMatrix);
        return std::move(triangles_);
    }

private:
    void addNode(const aiNode& node, const aiMatrix4x4& matrix) {
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            addMesh(*scene_.mMeshes[mesh], matrix);
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            addNode(*child, matrix * child->mTransformation);
        }
    }

    glm::vec3 colorAt(const aiMesh& mesh, unsigned vertex, aiColor4D color) const {
        bool isLinear = hasLinearMaterials_;
        if (mesh.HasVertexColors(0)) {
            // Only glTF says that the two multiply. Elsewhere the material is a grey stand-in.
            const aiColor4D own = mesh.mColors[0][vertex] / fullVertexColor_;
            color = isGltf_ ? color * own : own;
            isLinear = isGltf_;
        }
        const glm::vec3 rgb(color.r, color.g, color.b);
        return isLinear ? glm::convertLinearToSRGB(rgb, 2.4F) : rgb;
    }

    void addMesh(const aiMesh& mesh, const aiMatrix4x4& matrix) {
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        triangles_.notes.hadTextures =
            triangles_.notes.hadTextures || material.GetTextureCount(aiTextureType_DIFFUSE) > 0;
        aiColor4D diffuse(1.0F);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        if (!hasLinearMaterials_ && countsTo255(diffuse)) {
            diffuse /= 255;
        }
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
    ai_real fullVertexColor_;
    Triangles triangles_;
};

QByteArray tidiedForAssimp(const QByteArray& bytes, const QString& extension, MeshNotes& notes) {
    if (extension == "obj") {
        return tidiedObj(bytes, notes);
    }
    if (extension == "ply") {
        return tidiedPly(bytes, notes);
    }
    return extension == "stl" ? tidiedStl(bytes, notes) : toUtf8(bytes);
}

/// Only the shapes and their colours are validated: Assimp refuses lights and cameras that are in order.
const aiScene& importedScene(Assimp::Importer& importer, const QByteArray& bytes, const QString& extension) {
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS, aiComponent_LIGHTS | aiComponent_CAMERAS |
                                                            aiComponent_ANIMATIONS | aiComponent_BONEWEIGHTS);
    importer.ReadFileFromMemory(bytes.constData(), static_cast<std::size_t>(bytes.size()),
                                aiProcess_RemoveComponent, qPrintable(extension));
    const aiScene* scene =
        importer.ApplyPostProcessing(aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw FormatError(
            QString::fromUtf8(importer.GetErrorString()).replace("$$$___magic___$$$", "*").simplified());
    }
    return *scene;
}

} // namespace

Triangles readWithAssimp(const QByteArray& bytes, const QString& extension,
                         std::function<void(qint64)> onCompanion) {
    Assimp::Importer importer;
    auto* companions = new Companions(std::move(onCompanion));
    importer.SetIOHandler(companions);
    MeshNotes notes;
    const QByteArray tidied = tidiedForAssimp(bytes, extension, notes);
    const aiScene& scene = importedScene(importer, tidied, extension);
    notes.hasMissedMaterials = companions->hasMissedMaterials();
    aiMatrix4x4 rootMatrix = scene.mRootNode->mTransformation;
    if (extension == "fbx") {
        // The root is Assimp's own. It holds nothing before version 5.4, and the declared axes from then on.
        rootMatrix = fbxAxesOf(scene);
        notes.wasStoodUp = rootMatrix.b2 != 1;
    }
    return Collector(scene, extension.startsWith("gl"), notes).collect(rootMatrix);
}

} // namespace sightline
