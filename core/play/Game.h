#pragma once

#include "play/Arrows.h"
#include "play/MoverDrag.h"
#include "play/Transition.h"
#include "rules/PlayState.h"

#include <chrono>
#include <utility>

namespace sightline {

using Seconds = std::chrono::duration<double>;

/// Something that the player did, or that came of it.
struct GameEvent {
    enum class Kind : std::uint8_t { Began, Moved, Undid, Won };

    Kind kind = Kind::Began;
    Move move;       ///< That was made.
    PlayState state; ///< In which the play began.
};

/// The puzzle as the player meets it, stepped by time and input. It plays its own snapshot of the level.
class Game {
public:
    enum class Phase : std::uint8_t {
        Waiting,
        Dragging,
        Settling, ///< A mover that was let go eases into its notch.
        Walking,
        Changing, ///< The stage's changes take place.
        Won,
    };

    explicit Game(const Level& level);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    const Level& level() const { return picture_.level(); }
    const Picture& picture() const { return picture_; }
    const PlayState& state() const { return state_; }
    /// Since the play began, or the level last changed in a way that matters.
    const std::vector<Move>& moves() const { return moves_; }
    /// Whether those are all the moves from the level's opening.
    bool isWholePlay() const { return isWholePlay_; }
    Phase phase() const { return phase_; }
    /// Whether `advance` has anything to do.
    bool isAnimating() const;
    /// What has happened since the last call.
    std::vector<GameEvent> takeEvents() { return std::exchange(events_, {}); }

    /// The mover that is between notches, if any is.
    std::optional<LooseMover> looseMover() const;
    /// The arrangement once the present stage's changes are made.
    Arrangement afterChanges() const;
    /// Empty unless a stage's changes are taking place.
    std::vector<BodyInTransition> transition() const;
    /// Where the walker's feet appear, as a point at the height of a top at y = 0. None without a start.
    std::optional<Vec3> walker() const;

    /// What a press would take hold of now.
    std::optional<Grip> gripAt(const Ray& ray) const;
    void grab(const Ray& ray);
    void drag(const Ray& ray, bool vertically = false);
    void release();
    /// Lets go, and puts the mover back where it was.
    void cancelDrag();

    /// The mover that the keys move.
    std::optional<BodyIndex> chosen() const { return chosen_; }
    bool isSteering() const { return phase_ == Phase::Dragging && isSteering_; }
    /// Goes on to the next mover that is present, or the one before. It lets go first.
    void chooseNext(bool backward = false);
    /// Moves the chosen mover by a notch. Until `release`, all such notches are one drag.
    void steer(Arrow arrow);

    void advance(Seconds time);
    bool canUndo() const { return !beforeMoves_.empty() || drag_; }
    /// In a drag, it takes back that alone.
    void undo();
    void restart();
    void beginAt(const PlayState& state);
    /// While it does, no route is taken, so nothing changes the pose but an edit.
    void setWalkerWaits(bool waits);
    /// Follows an edit, and keeps the pose where it still fits. A walk that only an edit allowed is taken
    /// back by the next.
    void show(const Level& level);

private:
    void resumeAt(PlayState state);
    void takeRouteIfAny();
    Seconds duration() const;
    void finishPhase();

    Picture picture_;
    PlayState state_;
    std::vector<Move> moves_;
    std::vector<PlayState> beforeMoves_;
    bool isWholePlay_ = true;
    std::optional<PlayState> afterEdit_; ///< Until the player does something.
    bool walkerWaits_ = false;
    std::vector<GameEvent> events_;
    Phase phase_ = Phase::Waiting;
    Seconds elapsed_{};
    std::optional<MoverDrag> drag_;
    std::optional<BodyIndex> chosen_;
    bool isSteering_ = false;
    std::vector<Cell> route_; ///< Its tiles, as cells at y = 0.
};

} // namespace sightline
