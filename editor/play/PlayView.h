#pragma once

#include "play/Game.h"
#include "viewport/Viewport.h"

#include <QElapsedTimer>

namespace sightline {

/// A game in the player's view, played with the mouse.
class PlayView : public Viewport {
    Q_OBJECT

public:
    explicit PlayView(const Level& level);

    const Game& game() const { return game_; }
    void restart();

signals:
    /// The stage, the moves or the phase may have changed.
    void progressed();

protected:
    Scene makeScene() override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The mover that is held, or that a press would take hold of.
    std::optional<BodyIndex> moverInReach() const;
    void gameChanged();

    Game game_;
    std::vector<Vec3> silhouette_;
    std::optional<Vec2> position_;
    QTimer ticker_;
    QElapsedTimer clock_;
};

} // namespace sightline
