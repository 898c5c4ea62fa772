#include "play/PlayView.h"

#include "tools/MotionMarks.h"
#include "view/PlayerFraming.h"
#include "view/Silhouette.h"
#include "viewport/Figures.h"

#include <QMouseEvent>

namespace sightline {

PlayView::PlayView(const Level& level) : game_(level), silhouette_(silhouetteInPlay(level)) {
    setAccessibleName(tr("Game"));
    ticker_.setInterval(std::chrono::milliseconds(16));
    connect(&ticker_, &QTimer::timeout, this, [this] {
        game_.advance(std::chrono::milliseconds(clock_.restart()));
        gameChanged();
    });
    gameChanged();
}

void PlayView::restart() {
    game_.restart();
    gameChanged();
}

void PlayView::gameChanged() {
    if (!game_.isAnimating()) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        clock_.start();
        ticker_.start();
    }
    setCursor(game_.phase() == Game::Phase::Dragging ? Qt::ClosedHandCursor
              : moverInReach()                       ? Qt::OpenHandCursor
                                                     : Qt::ArrowCursor);
    redraw();
    emit progressed();
}

std::optional<BodyIndex> PlayView::moverInReach() const {
    if (game_.phase() == Game::Phase::Dragging) {
        return game_.looseMover()->body;
    }
    const auto grip = position_ ? game_.gripAt(camera().rayAt(*position_)) : std::nullopt;
    return grip ? std::optional(grip->mover) : std::nullopt;
}

Scene PlayView::makeScene() {
    const Level& level = game_.level();
    const PlayState& state = game_.state();
    Scene scene = sceneOf(level, state.arrangement, game_.looseMover());
    Feedback feedback{scene};
    if (const auto mover = moverInReach()) {
        scene.highlight(level.body(*mover).handle, withAlpha(colors::paper, 0.3));
        markMotion(feedback, level, state.arrangement, *mover, withAlpha(colors::ink, 0.7));
    }
    if (state.stage < level.stages.size()) {
        drawGoal(feedback.onTop, camera(), topCentreOf(level.stages[state.stage].goal), 0);
    }
    if (const auto walker = game_.walker()) {
        drawFigure(feedback.onTop, camera(), Sprite::Walker, *walker);
    }
    scene.add(std::move(feedback.onTop));
    return scene;
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    position_ = toVec2(event->position());
    if (event->button() == Qt::LeftButton) {
        game_.grab(camera().rayAt(*position_));
    } else {
        game_.cancelDrag();
    }
    gameChanged();
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    position_ = toVec2(event->position());
    game_.drag(camera().rayAt(*position_), event->modifiers().testFlag(Qt::ShiftModifier));
    gameChanged();
}

void PlayView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    game_.release();
    gameChanged();
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && game_.phase() == Game::Phase::Dragging) {
        game_.cancelDrag();
        gameChanged();
    } else {
        event->ignore();
    }
}

void PlayView::focusOutEvent(QFocusEvent* /*event*/) {
    game_.cancelDrag();
    gameChanged();
}

void PlayView::leaveEvent(QEvent* /*event*/) {
    position_.reset();
    gameChanged();
}

void PlayView::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    Camera fitted = camera();
    fitted.frame(silhouette_, 0.05);
    if (const std::optional<Framing>& framing = game_.level().framing) {
        fitFraming(fitted, *framing);
    }
    setCamera(fitted);
}

} // namespace sightline
