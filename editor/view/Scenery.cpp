#include "view/Scenery.h"

#include "tools/SelectionMarks.h"
#include "view/Guides.h"
#include "view/RouteMarks.h"

namespace sightline {

Scenery::Scenery(Workspace& workspace, OpenLevel& level, Toolbox& toolbox)
    : workspace_(workspace), level_(level), toolbox_(toolbox) {
    const auto outdate = [this] {
        shown_.reset();
        emit changed();
    };
    connect(&level.staging, &Staging::changed, this, outdate);
    connect(&toolbox, &Toolbox::settingsChanged, this, outdate);
    connect(&level.document, &Document::selectionChanged, this, &Scenery::changed);
    connect(&workspace, &Workspace::brushChanged, this, &Scenery::changed);
}

int Scenery::ceiling() const {
    return toolbox_.settings().slices ? toolbox_.settings().sliceHeight : std::numeric_limits<int>::max();
}

Scenery::Shown& Scenery::shown() {
    if (shown_) {
        return *shown_;
    }
    const ToolSettings& settings = toolbox_.settings();
    Shown& shown = shown_.emplace(Shown{level_.document.level(), level_.staging.visibleArrangement()});
    const auto add = [&](Overlay overlay) {
        shown.overlays.push_back(std::make_shared<const Overlay>(std::move(overlay)));
    };
    if (settings.showsRoute) {
        add(floorMarksOf(level_.staging, ceiling()));
        add(routeLineOf(level_.staging, ceiling()));
    }
    if (settings.slices || settings.symmetry.isOn()) {
        const Cell onGrid{0, settings.gridHeight, 0};
        const CellBox bounds = filledBounds(shown.level, shown.arrangement).value_or(CellBox{onGrid, onGrid});
        Overlay planes(Overlay::Depth::InScene);
        drawSymmetry(planes, settings.symmetry, bounds);
        if (settings.slices) {
            drawSlice(planes, settings.sliceHeight, bounds);
        }
        add(std::move(planes));
    }
    if (settings.slices) {
        slice_.cut(shown.level, shown.arrangement, settings.sliceHeight);
    } else {
        slice_ = {};
    }
    return shown;
}

ToolContext Scenery::contextFor(const Camera& camera) {
    return {workspace_,          level_.document, level_.staging,     camera,
            toolbox_.settings(), shown().level,   shown().arrangement};
}

Scene Scenery::sceneFor(const Camera& camera) {
    Shown& now = shown();
    Scene scene = sceneOf(now.level, now.arrangement);
    scene.cellLines = toolbox_.settings().showsCellLines;
    scene.overlays = now.overlays;
    if (!camera.isPlayerView()) {
        if (!now.unseen) {
            now.unseen = std::make_shared<const Overlay>(unseen_.overlayOf(now.level, now.arrangement));
        }
        scene.overlays.push_back(now.unseen);
    }
    return scene;
}

void Scenery::mark(const ToolContext& context, Feedback& feedback) const {
    markStages(feedback.onTop, context.camera, context.level, level_.staging.stage(), ceiling());
    if (context.level.framing && context.camera.isPlayerView()) {
        drawFraming(feedback.onTop, *context.level.framing, context.camera, inkOn(context.level.background));
    }
    markSelection(context, feedback);
}

} // namespace sightline
