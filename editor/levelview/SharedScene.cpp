#include "levelview/SharedScene.h"

#include "levelview/GestureMarks.h"
#include "levelview/GoalCaptions.h"
#include "levelview/Guides.h"
#include "levelview/IllusionMarks.h"
#include "levelview/PlanMarks.h"
#include "levelview/RouteMarks.h"
#include "tools/GameMarks.h"
#include "tools/WiringMarks.h"
#include "viewport/WalkerMarks.h"

namespace sightline {
namespace {

std::shared_ptr<const Overlay> shared(Overlay overlay) {
    return std::make_shared<const Overlay>(std::move(overlay));
}

} // namespace

SharedScene::SharedScene(Workspace& workspace, OpenLevel& level, Toolbox& toolbox)
    : workspace_(workspace),
      level_(level),
      toolbox_(toolbox),
      sheets_(level.shownStage),
      regions_(level.shownStage) {
    const auto outdate = [this] {
        shown_.reset();
        regions_.outdate();
        plan_.reset();
        emit changed();
    };
    connect(&level.shownStage, &ShownStage::changed, this, outdate);
    connect(&toolbox, &Toolbox::settingsChanged, this, outdate);
    connect(&workspace, &Workspace::spoilersChanged, this, outdate);
    connect(&level.shownStage, &ShownStage::patchesChanged, this,
            [this, outdate](const std::vector<PatchKey>& patches) {
                sheets_.outdate(patches);
                outdate();
            });
    connect(&level.document, &Document::editingChanged, this, &SharedScene::changed);
    connect(&level.checks, &LiveChecks::changed, this, [this] {
        if (level_.checks.reach()) {
            emit changed();
        }
    });
    connect(&level.knownPlay, &KnownPlay::changed, this, [this] {
        const std::vector<Stage>& stages = level_.document.level().stages;
        plan_.reset();
        if (level_.document.level().walksFreely() || !level_.shownStage.isDrawn() ||
            !std::ranges::all_of(stages, [&](const Stage& stage) {
                return level_.shownStage.floor().isFloor(tileOf(stage.goal));
            })) {
            emit changed();
        }
    });
    connect(&level.playback, &Playback::changed, this, [this] {
        plan_.reset();
        emit changed();
    });
    connect(&level.panelMarks, &PanelMarks::changed, this, &SharedScene::changed);
    connect(&level.document, &Document::selectionChanged, this, &SharedScene::changed);
    connect(&workspace, &Workspace::brushChanged, this, &SharedScene::changed);
}

bool SharedScene::isUpToDate() const {
    return level_.shownStage.isDrawn() && !level_.document.isEditing();
}

QString SharedScene::noteOnMarks() const {
    if (!isUpToDate()) {
        return level_.document.isEditing() ? tr("Making the edit…") : tr("Finding the floor…");
    }
    if (level_.document.level().walksFreely()) {
        return regions_.isComplete() ? QString()
                                     : tr("Only the spots round the middle of the view are marked");
    }
    return sheets_.isComplete() ? QString() : tr("Zoom in to see all the marks on the floor");
}

int SharedScene::ceiling() const {
    return toolbox_.settings().slices ? toolbox_.settings().sliceHeight : std::numeric_limits<int>::max();
}

SharedScene::Shown& SharedScene::shown() {
    if (shown_) {
        return *shown_;
    }
    const ToolSettings& settings = toolbox_.settings();
    Shown& shown = shown_.emplace(Shown{level_.document.level(), level_.shownStage.visibleArrangement()});
    if (settings.slices || settings.symmetry.isOn()) {
        const Cell onGrid{0, settings.gridHeight, 0};
        const CellBox bounds = filledBounds(shown.level, shown.arrangement).value_or(CellBox{onGrid, onGrid});
        Overlay planes(Overlay::Depth::InScene);
        drawSymmetry(planes, settings.symmetry, bounds);
        if (settings.slices) {
            drawSlice(planes, settings.sliceHeight, bounds);
        }
        shown.planes.push_back(shared(std::move(planes)));
    }
    if (settings.slices) {
        slice_.cut(shown.level, shown.arrangement, settings.sliceHeight);
    } else {
        slice_ = {};
    }
    return shown;
}

ToolContext SharedScene::contextFor(const Camera& camera) {
    return {workspace_,          level_.document, level_.shownStage,  camera,
            toolbox_.settings(), shown().level,   shown().arrangement};
}

void SharedScene::followRoute() {
    if (std::vector<Cell> cells = cellsOfRoute(level_.shownStage);
        !route_.overlay || cells != route_.cells || ceiling() != route_.ceiling) {
        route_.overlay = shared(routeLineOf(cells, ceiling()));
        route_.cells = std::move(cells);
        route_.ceiling = ceiling();
    }
}

void SharedScene::addPoseMarks(Scene& scene, const Camera& camera) {
    Shown& now = shown();
    const bool showsRoute = toolbox_.settings().showsRoute && !workspace_.hidesSpoilers();
    const std::shared_ptr<const Reach>& reach = level_.checks.reach();
    const bool showsReach = showsRoute && reach && reach->stage == level_.shownStage.stage();
    const FloorSheets::Wanted wanted{showsRoute,
                                     toolbox_.settings().showsLinks && !workspace_.hidesSpoilers(),
                                     showsReach ? reach : nullptr, ceiling()};
    if (!now.level.walksFreely()) {
        if (showsRoute) {
            if (!std::exchange(now.hasRoute, true)) {
                followRoute();
            }
            scene.overlays.push_back(route_.overlay);
        }
        sheets_.addTo(scene.overlays, camera, wanted);
    } else {
        regions_.addTo(scene, camera, wanted);
        if (showsRoute) {
            scene.overlays.push_back(plan_ ? plan_ : plan_ = shared(planMarksOf(level_)));
        }
    }
    if (showsReach) {
        scene.add(nearMissMarksOf(*reach));
    }
    if (!camera.isPlayerView()) {
        if (!now.unseen) {
            now.unseen = shared(unseen_.overlayOf(now.level, now.arrangement));
        }
        scene.overlays.push_back(now.unseen);
    }
}

Scene SharedScene::sceneFor(const Camera& camera) {
    const Shown& now = shown();
    const std::optional<LooseMover> loose = level_.playback.looseMover();
    Scene scene = sceneOf(now.level, now.arrangement, loose);
    scene.cellLines = toolbox_.settings().showsCellLines;
    scene.overlays = now.planes;
    scene.isUnfinished = !isUpToDate();
    // Between notches there is no pose.
    if (!loose && !level_.playback.viewQuarters() && level_.shownStage.isDrawn()) {
        addPoseMarks(scene, camera);
    }
    return scene;
}

void SharedScene::dress(Scene& scene, const Camera& camera) {
    const PlayState& state = level_.shownStage.state();
    trims_.addTo(scene, shown().level, state);
    if (shown().level.walksFreely() && state.walker && state.walker->y < ceiling()) {
        Postures postures = level_.playback.postures();
        if (postures.empty() && level_.shownStage.isDrawn()) {
            postures = {restingOn(level_.shownStage.graph(), state.spot())};
        }
        if (!postures.empty()) {
            addWalker(scene, camera, level_.document.level(), state, state, postures);
        }
    }
}

void SharedScene::mark(const ToolContext& context, Feedback& feedback) {
    const bool isDrawn = level_.shownStage.isDrawn();
    markStages(feedback.onTop, context.camera, level_.shownStage, ceiling(), level_.playback.walker());
    if (isDrawn && !level_.playback.looseMover()) {
        captionGoals(feedback.onTop, level_, ceiling(), workspace_.hidesSpoilers());
    }
    if (const std::optional<Gesture>& gesture = level_.playback.gesture()) {
        markGesture(feedback.onTop, level_.document.level(), context.arrangement, *gesture);
    }
    if (context.level.framing && context.camera.isPlayerView() &&
        context.camera.viewTurn() == context.level.openingView()) {
        drawFraming(feedback.onTop, *context.level.framing, context.camera, inkOn(context.level.background));
    }
    if (const QString note = noteOnMarks(); !note.isEmpty()) {
        feedback.onTop.label(note, context.camera.target(), withAlpha(colors::ink, 0.6),
                             {0, 24 - context.camera.size().y / 2});
    }
    markSelection(context, places_, feedback);
    markInstances(context, feedback);
    markWiring(context, feedback);
    markGameThings(context, feedback);
    level_.panelMarks.draw(feedback);
}

} // namespace sightline
