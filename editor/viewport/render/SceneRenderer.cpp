#include "viewport/render/SceneRenderer.h"

#include "view/RayMath.h"
#include "view/ViewVolume.h"
#include "viewport/MirrorImages.h"
#include "viewport/render/BlocksNode.h"
#include "viewport/render/FrameGraph.h"
#include "viewport/render/MeshingPool.h"
#include "viewport/render/MirrorNode.h"
#include "viewport/render/TrimNode.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>

#include <deque>

namespace sightline {
namespace {

/// Pieces past this one share its rank, so that the bias stays too small to see.
constexpr int lastRank = 60;
constexpr int ghostRank = -40;
/// A ghost that has gone leaves its node for the next one, unless it was bigger than this.
constexpr std::size_t mostSpareGhostBlocks = 5'000;

/// A point near the target that seldom changes, so that few matrices change with it.
Vec3 originFor(const Camera& camera) {
    constexpr double spacing = 256;
    return glm::round(camera.target() / spacing) * spacing;
}

Drawable* drawableWithoutArea(const Rehearsal& rehearsal) {
    auto* material = new Qt3DRender::QMaterial;
    material->setEffect(rehearsal.effect);
    auto* drawable = new Drawable(rehearsal.kind, material);
    if (rehearsal.kind == Drawable::Kind::Overlay) {
        Overlay overlay(Overlay::Depth::OnTop);
        overlay.polygon(std::array<Vec3, 3>{}, Qt::transparent);
        drawable->setOverlay(overlay);
    } else {
        drawable->setMesh(packed({{{0, {Vertex{}}, {0, 0, 0}}}}, Palette(1)));
    }
    if (rehearsal.kind == Drawable::Kind::Copies) {
        drawable->setCopies(packedCopies({Block{}}, Palette(1)));
    }
    return drawable;
}

} // namespace

class SceneRenderer::Engine {
public:
    explicit Engine(QObject& surface) : root_(new Qt3DCore::QEntity), effects_(root_), frameGraph_(surface) {
        auto* settings = new Qt3DRender::QRenderSettings(root_);
        settings->setActiveFrameGraph(frameGraph_.root());
        root_->addComponent(settings);
        auto* sky = new Qt3DRender::QMaterial;
        sky->setEffect(effects_.sky);
        const Mesh wholeView{{{0, {{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}}, {0, 1, 2}}}};
        adopt(root_, new Drawable(Drawable::Kind::Mesh, sky))->setMesh(packed(wholeView, Palette(1)));
        auto* screen = new Qt3DRender::QMaterial;
        screen->setEffect(effects_.screen);
        const Mesh square{
            {{0, {{{-1, -1, 0}}, {{1, -1, 0}}, {{1, 1, 0}}, {{-1, 1, 0}}}, {0, 1, 2, 0, 2, 3}}}};
        adopt(root_, new Drawable(Drawable::Kind::Mesh, screen))->setMesh(packed(square, Palette(1)));
        aspects_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects_.registerAspect(new Qt3DRender::QRenderAspect);
        aspects_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }

    Readiness update(const Scene& scene, const Camera& camera) {
        readiness_ = Readiness::Complete;
        volume_ = ViewVolume(camera);
        // Every line of sight that meets a mirror meets one directly.
        const bool seesMirrors = std::ranges::any_of(scene.mirrors, [&](const SceneMirror& mirror) {
            return volume_.mayShow(mirror.origin + mirror.size / 2.0, mirror.size / 2.0 + 1.0);
        });
        const std::vector<SceneMirror> mirrors = seesMirrors ? scene.mirrors : std::vector<SceneMirror>();
        images_ = imagesIn(mirrors);
        origin_ = originFor(camera);
        target_ = camera.target();
        reach_ = 64 + camera.unitsPerPixel(target_) * glm::length(camera.size());
        updatePieces(scene);
        updateTrims(scene);
        updateGhosts(scene);
        updateMirrors(scene);
        effects_.followAtlas();
        updateOverlays(scene, Overlay::Depth::InScene, marks_, effects_.marks);
        updateOverlays(scene, Overlay::Depth::OnTop, onTop_, effects_.onTop);
        // An image lies up to three times as far away as the furthest thing or mirror.
        frameGraph_.update(scene, mirrors, camera, origin_, reach_ * (scene.mirrors.empty() ? 1 : 3));
        // Qt3D takes one frame to choose its techniques, and one to load their shaders.
        if (!std::exchange(isWarm_, true)) {
            processFrame();
            processFrame();
        }
        return readiness_;
    }

    bool rehearse() {
        if (effects_.rehearsals.empty()) {
            return false;
        }
        const std::unique_ptr<Drawable> unseen(adopt(root_, drawableWithoutArea(effects_.rehearsals.back())));
        effects_.rehearsals.pop_back();
        processFrame();
        return true;
    }

    void smoothEdges() { frameGraph_.smoothEdges(); }
    void processFrame() { aspects_.processFrame(); }

    Qt3DRender::QRenderCapture* capture() const { return frameGraph_.capture(); }

private:
    struct OverlayNode {
        std::unique_ptr<Drawable> drawable;
        std::shared_ptr<const Overlay> shown;
    };

    void reachTo(const Vec3& point) { reach_ = std::max(reach_, glm::distance(point, target_)); }

    Readiness show(BlocksNode& node, const SceneBlocks& blocks, const Scene& scene, int rank) {
        const Readiness readiness = node.show(blocks, scene.palette, origin_, rank, [&](const CellBox& box) {
            const Vec3 half = toVec3(box.max - box.min + diagonal(1)) / 2.0;
            const glm::dmat3 spread(glm::abs(Vec3(blocks.matrix[0])), glm::abs(Vec3(blocks.matrix[1])),
                                    glm::abs(Vec3(blocks.matrix[2])));
            return scaleOf(transformPoint(blocks.matrix, centreOf(box)), spread * half);
        });
        readiness_ = std::min(readiness_, readiness);
        if (const std::optional<CellBox> bounds = blocks.blocks.bounds()) {
            for (const Vec3& corner : cornersOf(*bounds)) {
                reachTo(transformPoint(blocks.matrix, corner));
            }
        }
        return readiness;
    }

    /// The most pixels to a cell in the box or any image of it. None if none of them is in view.
    std::optional<double> scaleOf(const Vec3& centre, const Vec3& reach) const {
        std::optional<double> scale;
        for (const MirrorImage& image : images_) {
            if (volume_.mayShow(image.of(centre), reach)) {
                scale =
                    std::max(scale.value_or(0), volume_.pixelsPerCell(image.of(centre), glm::length(reach)));
            }
        }
        return scale;
    }

    void updatePieces(const Scene& scene) {
        std::map<Handle, BlocksNode> earlier = std::exchange(pieces_, {});
        for (int rank = 0; const ScenePiece& piece : scene.pieces) {
            pieces_.insert(earlier.extract(piece.handle));
            BlocksNode& node =
                pieces_.try_emplace(piece.handle, effects_.blocks, effects_.props, root_).first->second;
            if (piece.present) {
                show(node, piece, scene, std::min(rank++, lastRank));
            } else {
                node.hide();
            }
        }
    }

    void updateTrims(const Scene& scene) {
        while (trims_.size() > scene.trims.size()) {
            trims_.pop_back();
        }
        for (std::size_t index = 0; const SceneTrim& trim : scene.trims) {
            (index < trims_.size() ? trims_[index] : trims_.emplace_back(effects_.blocks, root_))
                .show(trim, origin_);
            ++index;
        }
    }

    void updateGhosts(const Scene& scene) {
        while (ghosts_.size() < scene.ghosts.size()) {
            ghosts_.emplace_back(effects_.ghost, effects_.ghost, root_);
        }
        const auto isBig = [](const BlocksNode& ghost) { return ghost.blockCount() > mostSpareGhostBlocks; };
        while (std::any_of(ghosts_.begin() + std::ssize(scene.ghosts), ghosts_.end(), isBig)) {
            ghosts_.pop_back();
        }
        for (std::size_t index = 0; index < ghosts_.size(); ++index) {
            // Until its meshes are made, a node still has those of the ghost that it last showed.
            if (index >= scene.ghosts.size() ||
                show(ghosts_[index], scene.ghosts[index], scene, ghostRank) == Readiness::Meshing) {
                ghosts_[index].hide();
            }
        }
    }

    void updateMirrors(const Scene& scene) {
        while (mirrors_.size() > scene.mirrors.size()) {
            mirrors_.pop_back();
        }
        for (std::size_t index = 0; const SceneMirror& mirror : scene.mirrors) {
            (index < mirrors_.size() ? mirrors_[index] : mirrors_.emplace_back(effects_, root_))
                .show(mirror, origin_);
            reachTo(mirror.origin);
            reachTo(mirror.origin + mirror.size);
            ++index;
        }
    }

    void updateOverlays(const Scene& scene, Overlay::Depth depth, std::vector<OverlayNode>& nodes,
                        Qt3DRender::QEffect* effect) {
        std::size_t used = 0;
        for (const auto& overlay : scene.overlays) {
            if (overlay->depth() != depth) {
                continue;
            }
            if (used == nodes.size()) {
                auto* material = new Qt3DRender::QMaterial;
                material->setEffect(effect);
                nodes.push_back(
                    {std::unique_ptr<Drawable>(adopt(root_, new Drawable(Drawable::Kind::Overlay, material))),
                     nullptr});
            }
            OverlayNode& node = nodes[used++];
            if (std::exchange(node.shown, overlay) != overlay) {
                node.drawable->setOverlay(*overlay);
            }
        }
        nodes.resize(used);
    }

    Qt3DCore::QAspectEngine aspects_; ///< Owns the root, so it is destroyed after the nodes below.
    Qt3DCore::QEntity* root_;
    Effects effects_;
    FrameGraph frameGraph_;
    std::map<Handle, BlocksNode> pieces_;
    std::deque<TrimNode> trims_;
    std::deque<BlocksNode> ghosts_;
    std::deque<MirrorNode> mirrors_;
    std::vector<OverlayNode> marks_;
    std::vector<OverlayNode> onTop_;
    Vec3 origin_{0.0};
    Vec3 target_{0.0};
    ViewVolume volume_{Camera()};
    std::vector<MirrorImage> images_;
    Readiness readiness_ = Readiness::Complete;
    double reach_ = 0;
    bool isWarm_ = false;
};

SceneRenderer::SceneRenderer(QObject& surface) : engine_(std::make_unique<Engine>(surface)) {}

SceneRenderer::~SceneRenderer() = default;

Readiness SceneRenderer::prepare(const Scene& scene, const Camera& camera) {
    const Readiness readiness = engine_->update(scene, camera);
    return scene.isUnfinished ? Readiness::Meshing : readiness;
}

bool SceneRenderer::rehearse() {
    return engine_->rehearse();
}

void SceneRenderer::draw() {
    engine_->processFrame();
}

void SceneRenderer::drawSmoothly() {
    engine_->smoothEdges();
    engine_->processFrame();
}

QImage SceneRenderer::capture(const Scene& scene, const Camera& camera) {
    while (engine_->update(scene, camera) != Readiness::Complete) {
        meshingPool().waitForDone(5);
    }
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(engine_->capture()->requestCapture());
    constexpr int mostFrames = 8;
    for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame) {
        engine_->processFrame();
    }
    return reply->image();
}

} // namespace sightline
