#include "gltf/SceneBuilder.h"

#include "gltf/GameData.h"
#include "gltf/Geometry.h"
#include "gltf/Materials.h"
#include "gltf/NameTable.h"
#include "gltf/PlayerCamera.h"
#include "mesh/Mesher.h"

namespace sightline::gltf {
namespace {

constexpr int noMesh = -1;
constexpr double nearPlane = 0.1;

std::vector<double> listOf(const glm::dquat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

Vec3 topOf(Cell cell) {
    return centreOf(cell) + Vec3(0, 0.5, 0);
}

std::size_t fingerprintOf(const BlockStore& blocks) {
    std::size_t seed = 0;
    blocks.forEachBlock([&](const Block& block) {
        seed = qHashMulti(seed, std::hash<Cell>{}(block.at), block.size, block.cuts.bits(), block.material);
    });
    return seed;
}

MeshPart glassOf(const Mirror& mirror) {
    const glm::vec3 across = toVec3(along(mirror.widthAxis(), mirror.width));
    const glm::vec3 up = toVec3(along(Axis::Y, mirror.height));
    const glm::vec3 normal = toVec3(along(mirror.facing));
    MeshPart glass{
        .vertices = {{glm::vec3(0), normal}, {across, normal}, {across + up, normal}, {up, normal}},
        .indices = {0, 1, 2, 0, 2, 3}};
    if (glm::dot(glm::cross(across, up), normal) < 0) {
        std::ranges::reverse(glass.indices);
    }
    return glass;
}

class SceneBuilder {
public:
    explicit SceneBuilder(const Level& level) : level_(level), opening_(openingArrangement(level)) {}

    Asset build() && {
        model().asset.generator = "Sightline";
        model().materials = materialsOf(level_);
        model().defaultScene = 0;
        addScene("level", {0});
        addNode("level", Vec3(0), levelData(level_));

        // These come first, so that no piece takes their names.
        addCamera();
        if (level_.start) {
            addNode("start", topOf(*level_.start), startData(*level_.start));
        }
        for (StageIndex stage = 0; stage < level_.stages.size(); ++stage) {
            addNode("goal-" + std::to_string(stage + 1), topOf(level_.stages[stage].goal),
                    goalData(level_, stage));
        }
        for (int node = 1; node <= lastNode(); ++node) {
            root().children.push_back(node);
        }

        std::vector<int> absent;
        for (BodyIndex body = 0; body < level_.bodyCount(); ++body) {
            level_.isPiece(body) ? addPiece(level_.pieces[body]) : addMirror(level_.mirror(body));
            (opening_[body].present ? root().children : absent).push_back(lastNode());
        }
        if (!absent.empty()) {
            addScene("absent", std::move(absent));
        }
        return std::move(asset_);
    }

private:
    tinygltf::Model& model() { return asset_.model; }
    tinygltf::Node& root() { return model().nodes.front(); }
    int lastNode() const { return static_cast<int>(asset_.model.nodes.size() - 1); }

    void addScene(std::string name, std::vector<int> nodes) {
        tinygltf::Scene& scene = model().scenes.emplace_back();
        scene.name = std::move(name);
        scene.nodes = std::move(nodes);
    }

    tinygltf::Node& addNode(const std::string& name, const Vec3& position, nlohmann::json extras) {
        asset_.nodeExtras.push_back(std::move(extras));
        tinygltf::Node& node = model().nodes.emplace_back();
        node.name = names_.claim(name);
        const Vec3 metres = position * level_.cellSize;
        node.translation = {metres.x, metres.y, metres.z};
        return node;
    }

    void addCamera() {
        const PlayerCamera view = playerCamera(level_, opening_);
        tinygltf::Node& node = addNode("camera", view.position, cameraData());
        node.rotation = listOf(view.rotation);
        node.camera = 0;

        tinygltf::Camera& camera = model().cameras.emplace_back();
        camera.name = node.name;
        camera.type = "orthographic";
        camera.orthographic.xmag = view.halfSize.x * level_.cellSize;
        camera.orthographic.ymag = view.halfSize.y * level_.cellSize;
        camera.orthographic.znear = nearPlane * level_.cellSize;
        camera.orthographic.zfar = view.reach * level_.cellSize;
    }

    void addPiece(const Piece& piece) {
        tinygltf::Node& node = addNode(piece.id, centreOf(piece.at), pieceData(piece));
        if (piece.rotate) {
            const double angle = glm::half_pi<double>() * quartersOf(piece.rotate->turn);
            node.rotation = listOf(glm::angleAxis(angle, toVec3(along(piece.rotate->axis))));
        }
        node.mesh = sharedMesh(piece.blocks, node.name);
    }

    void addMirror(const Mirror& mirror) {
        tinygltf::Node& node = addNode(mirror.id, toVec3(mirror.at), mirrorData(mirror));
        tinygltf::Primitive glass = addPrimitive(model(), glassOf(mirror), {.cellSize = level_.cellSize});
        glass.material = static_cast<int>(level_.materials.size());
        node.mesh = addMesh(node.name, {glass});
    }

    int sharedMesh(const BlockStore& blocks, const std::string& name) {
        auto& candidates = meshes_[fingerprintOf(blocks)];
        if (const auto equal = std::ranges::find(candidates, blocks, &SharedMesh::blocks);
            equal != candidates.end()) {
            return equal->mesh;
        }
        std::vector<tinygltf::Primitive> primitives;
        for (const MeshPart& part : meshPiece(blocks).parts) {
            primitives.push_back(addPrimitive(model(), part, {centreOf(Cell{}), level_.cellSize}));
            primitives.back().material = part.material;
        }
        candidates.push_back({blocks, primitives.empty() ? noMesh : addMesh(name, std::move(primitives))});
        return candidates.back().mesh;
    }

    int addMesh(const std::string& name, std::vector<tinygltf::Primitive> primitives) {
        tinygltf::Mesh& mesh = model().meshes.emplace_back();
        mesh.name = name;
        mesh.primitives = std::move(primitives);
        return static_cast<int>(model().meshes.size() - 1);
    }

    struct SharedMesh {
        BlockStore blocks;
        int mesh = noMesh;
    };

    const Level& level_;
    Arrangement opening_;
    Asset asset_;
    NameTable names_;
    std::unordered_map<std::size_t, std::vector<SharedMesh>> meshes_; ///< By fingerprint.
};

} // namespace

Asset buildScene(const Level& level) {
    return SceneBuilder(level).build();
}

} // namespace sightline::gltf
