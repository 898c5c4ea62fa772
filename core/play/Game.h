#pragma once

#include "play/MoverDrag.h"
#include "rules/PlayState.h"

#include <chrono>

namespace sightline {

using Seconds = std::chrono::duration<double>;

/// The puzzle as the player meets it, stepped by time and input. It plays its own snapshot of the level.
class Game {
public:
    enum class Phase : std::uint8_t {
        Waiting,
        Dragging,
        Settling, ///< A mover that was let go eases into its notch.
        Walking,
        Won,
    };

    explicit Game(const Level& level);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    const Level& level() const { return picture_.level(); }
    const Picture& picture() const { return picture_; }
    const PlayState& state() const { return state_; }
    const std::vector<Move>& moves() const { return moves_; }
    Phase phase() const { return phase_; }
    /// Whether `advance` has anything to do.
    bool isAnimating() const { return phase_ == Phase::Settling || phase_ == Phase::Walking; }

    /// The mover that is between notches, if any is.
    std::optional<LooseMover> looseMover() const;
    /// Where the walker's feet appear, as a point at the height of a top at y = 0. None without a start.
    std::optional<Vec3> walker() const;

    /// What a press would take hold of now.
    std::optional<Grip> gripAt(const Ray& ray) const;
    void grab(const Ray& ray);
    void drag(const Ray& ray, bool vertically = false);
    void release();
    /// Lets go, and puts the mover back where it was.
    void cancelDrag();

    void advance(Seconds time);
    void restart();

private:
    void takeRouteIfAny();
    Seconds duration() const;
    void finishPhase();

    Picture picture_;
    PlayState state_;
    std::vector<Move> moves_;
    Phase phase_ = Phase::Waiting;
    Seconds elapsed_{};
    std::optional<MoverDrag> drag_;
    Route route_;
};

} // namespace sightline
