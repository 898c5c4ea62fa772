#include "view/ViewActions.h"

#include "actions/Actions.h"
#include "view/LevelTabs.h"
#include "view/Silhouette.h"

namespace sightline {
namespace {

struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

std::vector<Vec3> silhouetteOfSelection(const OpenLevel& open) {
    const Level& level = open.document.level();
    const Selection& selection = open.document.selection();
    Arrangement chosen = open.staging.arrangement();
    for (BodyIndex body = 0; body < chosen.size(); ++body) {
        chosen[body].present = selection.bodies.contains(level.body(body).handle);
    }
    std::vector<Vec3> points = silhouetteOf(level, chosen);
    for (const auto& [piece, blocks] : selection.blocks) {
        addSilhouette(points, blocks, frameOf(level, chosen, level.find(piece).value()));
    }
    if (selection.stage) {
        points.push_back(centreOf(level.stages[*selection.stage].goal));
    }
    return points;
}

} // namespace

void addViewActions(Actions& actions, Workspace& workspace, LevelTabs& tabs) {
    const auto tr = [](const char* text) { return ViewActions::tr(text); };
    const auto moving = [&tabs](const std::function<void(Camera&)>& move) {
        return [&tabs, move] {
            Camera camera = tabs.currentView()->camera();
            move(camera);
            tabs.currentView()->moveCamera(camera);
        };
    };
    const auto isPerspective = [&tabs] {
        return tabs.currentView()->camera().projection() == Camera::Projection::Perspective;
    };
    QObject::connect(&tabs, &LevelTabs::cameraChanged, &actions, qOverload<>(&Actions::refresh));

    actions.add({.id = u"view.player"_qs,
                 .text = tr("&Player's View"),
                 .shortcuts = {Qt::Key_0, Qt::Key_Home},
                 .icon = u"player-view"_qs,
                 .run = moving(&Camera::takePlayerView),
                 .isChecked = [&tabs] { return tabs.currentView()->camera().isPlayerView(); }});
    actions.add({u"view.top"_qs, tr("&Top View"), {Qt::Key_7}, {}, moving([](Camera& camera) {
                     camera.face(Side::PosY);
                 })});
    actions.add({u"view.front"_qs, tr("F&ront View"), {Qt::Key_8}, {}, moving([](Camera& camera) {
                     camera.face(Side::PosZ);
                 })});
    actions.add({u"view.side"_qs, tr("S&ide View"), {Qt::Key_9}, {}, moving([](Camera& camera) {
                     camera.face(Side::PosX);
                 })});
    actions.add({.id = u"view.perspective"_qs,
                 .text = tr("P&erspective"),
                 .shortcuts = {Qt::Key_E},
                 .run = moving([=](Camera& camera) {
                     camera.setProjection(isPerspective() ? Camera::Projection::Orthographic
                                                          : Camera::Projection::Perspective);
                 }),
                 .isChecked = isPerspective});
    actions.add({u"view.zoomIn"_qs,
                 tr("Zoom In"),
                 {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                 {},
                 moving([](Camera& camera) { camera.zoom(1.25, camera.size() / 2.0); })});
    actions.add({u"view.zoomOut"_qs, tr("Zoom Out"), {QKeySequence::ZoomOut}, {}, moving([](Camera& camera) {
                     camera.zoom(0.8, camera.size() / 2.0);
                 })});
    actions.add({u"view.frameAll"_qs, tr("Frame &All"), {Qt::Key_A}, u"frame"_qs, [&tabs] {
                     tabs.currentView()->frameAll();
                 }});
    actions.add(
        {u"view.frameSelection"_qs,
         tr("&Frame Selection"),
         {Qt::Key_F},
         {},
         [&] { tabs.currentView()->frame(silhouetteOfSelection(*workspace.current())); },
         [&] { return workspace.document() != nullptr && !workspace.document()->selection().empty(); }});
}

} // namespace sightline
