#include "meshfile/AssimpReader.h"

#include "FormatError.h"
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <span>

namespace sightline {
namespace {

/// A scene of instances can stand for far more triangles than its file holds.
constexpr std::size_t mostTriangles = 10'000'000;

class Collector {
public:
    Collector(const aiScene& scene, bool hasLinearColors)
        : scene_(scene), hasLinearColors_(hasLinearColors) {}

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
        if (mesh.HasVertexColors(0)) {
            // Only glTF says that the two multiply. Elsewhere the material is a grey stand-in.
            color = hasLinearColors_ ? color * mesh.mColors[0][vertex] : mesh.mColors[0][vertex];
        }
        const glm::vec3 rgb(color.r, color.g, color.b);
        return hasLinearColors_ ? glm::convertLinearToSRGB(rgb, 2.4F) : rgb;
    }

    void addMesh(const aiMesh& mesh, const aiMatrix4x4& matrix) {
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        triangles_.hadTextures =
            triangles_.hadTextures || material.GetTextureCount(aiTextureType_DIFFUSE) > 0;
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
    bool hasLinearColors_;
    Triangles triangles_;
};

} // namespace

Triangles readWithAssimp(const QByteArray& bytes, const QString& extension) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(
        bytes.constData(), static_cast<std::size_t>(bytes.size()),
        aiProcess_Triangulate | aiProcess_ValidateDataStructure, qPrintable(extension));
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw FormatError(
            QString::fromUtf8(importer.GetErrorString()).replace("$$$___magic___$$$", "*").simplified());
    }
    return Collector(*scene, extension.startsWith("gl")).collect();
}

} // namespace sightline
