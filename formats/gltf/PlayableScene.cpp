#include "gltf/PlayableScene.h"

#include "gltf/DataValues.h"
#include "gltf/GameData.h"
#include "gltf/Materials.h"
#include "gltf/TablesData.h"
#include "play/Trail.h"
#include "props/PlacedProp.h"
#include "rules/PlayRules.h"
#include "text/ColorText.h"
#include "trim/Trim.h"
#include "trim/TrimPaints.h"
#include "view/PlayCamera.h"
#include "view/RayMath.h"
#include "view/Shading.h"

namespace sightline::gltf {

namespace {

using nlohmann::json;

constexpr int playableLayout = 2;

class PlayableScene {
public:
    PlayableScene(NodeTree& tree, PieceMeshes& meshes, const Level& level, BaseNodes base)
        : tree_(tree), meshes_(meshes), level_(level), base_(base) {}

    void addLook() {
        json& root = tree_.extrasOf(rootNode);
        root["haze"] = hexOf(horizonOf(level_.background, level_.look));
        for (const glm::vec3& shade : shadesOf(level_.look, 0)) {
            root["shades"].push_back(listOf(Vec3(shade)));
        }
        root["materials"] = json::array();
        for (const Material& material : level_.materials) {
            root["materials"].push_back(
                {{"id", material.id}, {"color", hexOf(material.color)}, {"ladder", material.isLadder}});
            if (material.glow > 0) {
                root["materials"].back()["glow"] = material.glow;
            }
        }
    }

    void addFraming(const CellBox& reach) {
        const auto [pivot, centre, halfSize] = PlayCamera(level_).extent();
        double radius = 0;
        // With room for the walker, and for cranks.
        for (const Vec3& corner : cornersOf(reach.grown(2))) {
            radius = std::max(radius, glm::distance(corner, pivot));
        }
        // A rotator swings beyond the box of its turns, and a reflection lies as far behind the glass again.
        tree_.extrasOf(base_.camera)
            .update({{"pivot", listOf(pivot)},
                     {"centre", listOf(centre)},
                     {"halfSize", listOf(halfSize)},
                     {"radius", std::ceil(radius * (level_.mirrors.empty() ? 1.5 : 4.5))}});
    }

    void addTrim(BodyIndex body) {
        for (const bool isOut : {true, false}) {
            if (const Mesh mesh = gripMeshOf(level_, body, isOut); !mesh.parts.empty()) {
                addTrimNode(nodeOf(body), body, isOut ? "grip" : "grip-in",
                            {{"kind", "grip"}, {"out", isOut}}, mesh.parts, originOf(body));
                if (isOut != (level_.body(body).draggable || !level_.walksFreely())) {
                    hide(tree_.at(tree_.last()));
                }
            }
        }
        if (!level_.isPiece(body)) {
            return;
        }
        for (const Fixture& fixture : level_.pieces[body].fixtures) {
            if (!PlacedProp::of(fixture)) {
                addFixture(body, fixture);
            }
        }
        const std::string name = tree_.at(nodeOf(body)).name + "-unseen";
        if (const int mesh =
                level_.walksFreely() ? meshes_.unseenSidesOf(level_.pieces[body].blocks, name) : noMesh;
            mesh != noMesh) {
            tinygltf::Node& node = tree_.addTo(nodeOf(body), name, Vec3(0), {{"kind", "unseen"}});
            node.mesh = mesh;
            hide(node);
        }
    }

    void addReflections() {
        if (level_.mirrors.empty()) {
            return;
        }
        hide(tree_.addTo(rootNode, "reflections", Vec3(0), {{"kind", "reflections"}}));
        const int group = tree_.last();
        for (auto mirror = level_.mirrors.begin(); mirror != level_.mirrors.end(); ++mirror) {
            addReflection(group, {&*mirror});
            for (auto other = level_.mirrors.begin(); other != mirror; ++other) {
                if (other->facing != mirror->facing) {
                    addReflection(group, {&*other, &*mirror});
                }
            }
        }
    }

    /// Puts each where its flag stands as its stage opens.
    void placeGoals() {
        const PlayRules rules(level_);
        for (PlayState state = openingOf(level_); !state.hasWon(level_); rules.apply(state, SkipStage{})) {
            const int goal = base_.firstGoal + static_cast<int>(state.stage);
            Posture flag = level_.walksFreely() ? flagPostureOf(rules.graphOf(state), state.stage)
                                                : Posture{topCentreOf(level_.stages[state.stage].goal)};
            if (const std::optional<BodyIndex> carrier = goalCarrierOf(level_, state.stage)) {
                flag = flag.movedBy(matrixOf(frameOf(level_, state.arrangement, *carrier).inverse()));
                flag.feet -= originOf(*carrier);
                std::erase(tree_.at(rootNode).children, goal);
                tree_.at(nodeOf(*carrier)).children.push_back(goal);
            }
            tree_.move(goal, flag.feet);
            tree_.extrasOf(goal)["up"] = listOf(flag.up);
        }
    }

private:
    int nodeOf(BodyIndex body) const { return base_.firstBody + static_cast<int>(body); }
    /// Where its node lies in its own coordinates.
    Vec3 originOf(BodyIndex body) const { return level_.isPiece(body) ? centreOf(Cell{}) : Vec3(0); }

    /// The parts and the point are in the body's own coordinates. The parent is the body, or lies at that
    /// point.
    void addTrimNode(int parent, BodyIndex body, const std::string& name, json extras,
                     const std::vector<MeshPart>& parts, const Vec3& point) {
        const bool isNamed = extras.contains("id");
        tinygltf::Node& node =
            tree_.addTo(parent, isNamed ? name : tree_.at(parent).name + '-' + name,
                        parent == nodeOf(body) ? point - originOf(body) : Vec3(0), std::move(extras));
        node.mesh = meshes_.add(parts, point, glm::dmat3(matrixOf(frameOf(level_, opening_, body))),
                                trimColors, firstTrimMaterial_, node.name);
    }

    void addFixture(BodyIndex piece, const Fixture& fixture) {
        std::vector<MeshPart> parts = meshOf(level_.pieces[piece], fixture).parts;
        const auto sinks = [](const MeshPart& part) { return part.material == trimPaint::plate; };
        std::vector<MeshPart> cap;
        std::ranges::copy_if(parts, std::back_inserter(cap), sinks);
        std::erase_if(parts, sinks);

        const Vec3 up = toVec3(normalOf(fixture.place.up));
        const Vec3 middle = centreOf(fixture.place.cell) + up / 2.0;
        addTrimNode(nodeOf(piece), piece, fixture.id, fixtureNodeData(level_, fixture), parts, middle);
        if (!cap.empty()) {
            addTrimNode(tree_.last(), piece, "cap", {{"kind", "cap"}, {"travel", listOf(up * -plateTravel)}},
                        cap, middle);
        }
    }

    void addTwin(int parent, int source, const std::string& id, const std::string& ending) {
        const tinygltf::Node original = tree_.at(source);
        tinygltf::Node& twin =
            tree_.addTo(parent, original.name + ending, Vec3(0), {{"kind", "twin"}, {"source", id}});
        twin.translation = original.translation;
        twin.rotation = original.rotation;
        twin.scale = original.scale;
        twin.mesh = original.mesh;
        if (tree_.extrasOf(source).value("kind", "") == "props") {
            return; // A runtime draws the source's props here. Thousands of twins would only swell the file.
        }
        const int added = tree_.last();
        for (const int child : original.children) {
            addTwin(added, child, id, ending);
        }
    }

    void addReflection(int group, const std::vector<const Mirror*>& mirrors) {
        json ids = json::array();
        std::string name;
        Vec3 flip(1.0);
        Vec3 shift(0.0);
        for (const Mirror* mirror : mirrors) {
            ids.push_back(mirror->id);
            name += (name.empty() ? "" : "-") + mirror->id;
            flip[indexOf(mirror->facing)] = -1;
            shift[indexOf(mirror->facing)] = 2 * mirror->at[mirror->facing];
        }
        tree_.addTo(group, name + "-reflection", shift, {{"kind", "reflection"}, {"mirrors", ids}}).scale = {
            flip.x, flip.y, flip.z};
        const int reflection = tree_.last();
        for (BodyIndex body = 0; body < level_.bodyCount(); ++body) {
            addTwin(reflection, nodeOf(body), level_.body(body).id, "-in-" + name);
        }
    }

    NodeTree& tree_;
    PieceMeshes& meshes_;
    const Level& level_;
    BaseNodes base_;
    Arrangement opening_ = openingArrangement(level_);
    int firstTrimMaterial_ = addPlayableMaterials(tree_.model(), level_);
};

} // namespace

void makePlayable(NodeTree& tree, PieceMeshes& meshes, const Level& level, const WriteOptions& options,
                  BaseNodes base) {
    PlayTables tables = playTablesOf(level, options.progress);
    tree.extrasOf(rootNode)["layout"] = playableLayout;
    tree.extrasOf(rootNode)["tables"] = std::move(tables.data);

    PlayableScene scene(tree, meshes, level, base);
    scene.addLook();
    scene.addFraming(tables.reach);
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        scene.addTrim(body);
    }
    scene.addReflections();
    scene.placeGoals();
}

} // namespace sightline::gltf
