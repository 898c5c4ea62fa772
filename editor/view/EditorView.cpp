#include "view/EditorView.h"

#include "tools/SelectionMarks.h"
#include "view/Guides.h"
#include "view/HitImage.h"
#include "view/RouteMarks.h"
#include "view/Silhouette.h"

namespace sightline {

EditorView::EditorView(Workspace& workspace, OpenLevel& level, Toolbox& toolbox)
    : workspace_(workspace), level_(level), toolbox_(toolbox) {
    setAccessibleName(tr("Viewport"));
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&level.staging, &Staging::changed, this, [this] {
        routeMarks_.clear();
        redraw();
    });
    connect(&level.document, &Document::selectionChanged, this, &Viewport::redraw);
    connect(&level.document, &Document::historyMoved, this, &EditorView::cancelDrag);
    connect(&toolbox, &Toolbox::toolChanged, this, &EditorView::cancelDrag);
    connect(&toolbox, &Toolbox::settingsChanged, this, &Viewport::redraw);
    connect(&workspace, &Workspace::brushChanged, this, &Viewport::redraw);
    frameAll();
}

EditorView::~EditorView() = default;

void EditorView::frame(std::vector<Vec3> points) {
    Camera framing = camera();
    framing.frame(points);
    setCamera(framing);
    framed_ = std::move(points);
}

void EditorView::frameAll() {
    std::vector<Vec3> points = silhouetteOf(level_.document.level(), level_.staging.visibleArrangement());
    addMarkers(points, level_.document.level());
    if (points.empty()) {
        const auto corners = cornersOf({{-6, -1, -6}, {5, 1, 5}});
        points.assign(corners.begin(), corners.end());
    }
    frame(std::move(points));
}

void EditorView::moveCamera(const Camera& camera) {
    framed_.clear();
    setCamera(camera);
    pointerChanged();
}

void EditorView::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    frame(std::move(framed_));
}

ToolContext EditorView::context() const {
    return {workspace_,
            level_.document,
            level_.staging,
            camera(),
            toolbox_.settings(),
            level_.document.level(),
            level_.staging.visibleArrangement()};
}

Pointer EditorView::pointer() const {
    return {position_.value(), camera().rayAt(position_.value()), modifiers_};
}

Scene EditorView::makeScene() {
    const ToolContext shown = context();
    Scene scene = sceneOf(shown.level, shown.arrangement);
    scene.cellLines = shown.settings.showsCellLines;
    if (shown.settings.showsRoute) {
        if (routeMarks_.empty()) {
            routeMarks_ = {std::make_shared<Overlay>(floorMarksOf(level_.staging)),
                           std::make_shared<Overlay>(routeLineOf(level_.staging))};
        }
        scene.overlays = routeMarks_;
    }

    Feedback feedback{scene};
    markStages(feedback.onTop, camera(), shown.level, level_.staging.stage());
    markSelection(shown, feedback);
    if (drag_) {
        drag_->draw(feedback);
    } else {
        toolbox_.current().decorate(shown, feedback);
        if (position_ && !cameraDrag_ && !spaceHeld_) {
            toolbox_.current().hover(shown, pointer(), feedback);
        }
    }
    if (feedback.showsGrid || shown.level.blockCount() == 0) {
        const int height = shown.settings.gridHeight;
        const auto under =
            feedback.showsGrid ? meetPlane(pointer().ray, Vec3(height), Axis::Y) : std::nullopt;
        drawGrid(feedback.inScene, under.value_or(Vec3(0.0)), height, inkOn(scene.background));
    }
    drawAxisIndicator(feedback.onTop, camera());
    scene.add(std::move(feedback.inScene));
    scene.add(std::move(feedback.onTop));

    if (position_ || hasFocus()) {
        emit statusChanged(
            {spaceHeld_ ? tr("Drag: pan · Right drag: orbit") : toolbox_.current().hint(modifiers_),
             feedback.objection, feedback.detail});
    }
    return scene;
}

bool EditorView::cancelDrag() {
    redraw();
    if (!std::exchange(drag_, nullptr)) {
        return false;
    }
    level_.document.cancelPreview();
    return true;
}

void EditorView::track(const QSinglePointEvent& event) {
    position_ = toVec2(event.position());
    modifiers_ = event.modifiers();
}

void EditorView::pointerChanged() {
    if (drag_) {
        drag_->update(pointer());
    }
    redraw();
}

void EditorView::mousePressEvent(QMouseEvent* event) {
    track(*event);
    framed_.clear();
    if (cameraDrag_ || cancelDrag()) {
        return;
    }
    dragButton_ = event->button();
    cameraDrag_ = cameraDragOf(*event, spaceHeld_);
    if (cameraDrag_ == CameraDrag::Orbit) {
        // Go round what is in the middle of the view, or else what was pressed on.
        const ToolContext shown = context();
        const auto middle =
            shown.targetOf({.ray = camera().rayAt(camera().size() / 2.0)}, {.stopAtGlass = true});
        if (const auto pivot = middle ? middle : shown.targetOf(pointer(), {.stopAtGlass = true})) {
            Camera focused = camera();
            focused.focusAtDepthOf(pivot->hit.point);
            setCamera(focused);
        }
    } else if (!cameraDrag_ && (dragButton_ == Qt::LeftButton || dragButton_ == Qt::RightButton)) {
        drag_ = toolbox_.current().press(context(), pointer(), dragButton_);
    }
    pointerChanged();
}

void EditorView::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    if (drag_ || event->button() != Qt::LeftButton || cameraDragOf(*event, spaceHeld_) ||
        !toolbox_.current().doubleClick(context(), pointer())) {
        mousePressEvent(event);
    }
}

void EditorView::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 moved = toVec2(event->position()) - position_.value_or(toVec2(event->position()));
    track(*event);
    if (!cameraDrag_) {
        pointerChanged();
        return;
    }
    Camera dragged = camera();
    if (cameraDrag_ == CameraDrag::Orbit) {
        dragged.orbit(moved);
    } else {
        dragged.pan(moved);
    }
    moveCamera(dragged);
}

void EditorView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != dragButton_) {
        return;
    }
    cameraDrag_.reset();
    if (const std::unique_ptr<Drag> ending = std::move(drag_)) {
        ending->end();
    }
    track(*event);
    if (!rect().contains(event->pos())) {
        position_.reset();
    }
    redraw();
}

void EditorView::wheelEvent(QWheelEvent* event) {
    track(*event);
    if (toolbox_.current().scroll(notchesOf(*event), modifiers_)) {
        pointerChanged();
    } else {
        moveCamera(scrolled(camera(), *event));
    }
}

bool EditorView::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        moveCamera(pinched(camera(), *static_cast<QNativeGestureEvent*>(event)));
        return true;
    }
    // Esc goes to a shortcut only if there is no gesture for it to cancel.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (cancelDrag() || toolbox_.current().cancel())) {
        event->accept();
        return true;
    }
    return Viewport::event(event);
}

void EditorView::trackKey(QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = isDown || event.isAutoRepeat();
        setCursor(spaceHeld_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        modifiers_.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, isDown);
    } else {
        event.ignore();
        return;
    }
    pointerChanged();
}

void EditorView::keyPressEvent(QKeyEvent* event) {
    trackKey(*event);
}

void EditorView::keyReleaseEvent(QKeyEvent* event) {
    trackKey(*event);
}

void EditorView::focusOutEvent(QFocusEvent* /*event*/) {
    spaceHeld_ = false;
    modifiers_ = {};
    cameraDrag_.reset();
    unsetCursor();
    cancelDrag();
}

void EditorView::leaveEvent(QEvent* /*event*/) {
    if (!drag_ && !cameraDrag_) {
        position_.reset();
        emit statusChanged({toolbox_.current().hint({})});
        redraw();
    }
}

} // namespace sightline
