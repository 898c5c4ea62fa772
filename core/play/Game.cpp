#include "play/Game.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

constexpr Seconds settleTime{0.12};
constexpr Seconds stepTime{0.2};
constexpr Seconds longestWalk{4.0};
constexpr Seconds pauseAtGoal{0.25};

Vec3 centreOf(Tile tile) {
    return {tile.u + 0.5, 1.0, tile.v + 0.5};
}

Seconds walkTime(const Route& route) {
    return std::min(stepTime * static_cast<double>(route.size() - 1), longestWalk);
}

} // namespace

Game::Game(const Level& level) : picture_(level, openingArrangement(level)) {
    restart();
}

void Game::restart() {
    drag_.reset();
    moves_.clear();
    state_ = {0, openingArrangement(level())};
    takeRouteIfAny();
}

std::optional<LooseMover> Game::looseMover() const {
    if (!drag_) {
        return std::nullopt;
    }
    LooseMover mover = drag_->mover();
    if (phase_ == Phase::Settling) {
        mover.place = mover.place.toward(drag_->notch(), glm::smoothstep(0.0, 1.0, elapsed_ / settleTime));
    }
    return mover;
}

std::optional<Vec3> Game::walker() const {
    if (phase_ != Phase::Walking || route_.size() == 1) {
        const std::optional<Cell> cell = walkerCellAt(level(), state_.stage);
        return cell ? std::optional(centreOf(tileOf(*cell))) : std::nullopt;
    }
    const double steps = std::min(elapsed_ / walkTime(route_), 1.0) * static_cast<double>(route_.size() - 1);
    const std::size_t behind = std::min(static_cast<std::size_t>(steps), route_.size() - 2);
    return glm::mix(centreOf(route_[behind]), centreOf(route_[behind + 1]),
                    steps - static_cast<double>(behind));
}

std::optional<Grip> Game::gripAt(const Ray& ray) const {
    return phase_ == Phase::Waiting ? sightline::gripAt(level(), state_.arrangement, ray) : std::nullopt;
}

void Game::grab(const Ray& ray) {
    if (phase_ == Phase::Settling) {
        finishPhase();
    }
    if (const std::optional<Grip> grip = gripAt(ray)) {
        drag_.emplace(level(), state_.arrangement, *grip);
        phase_ = Phase::Dragging;
    }
}

void Game::drag(const Ray& ray, bool vertically) {
    if (phase_ == Phase::Dragging) {
        drag_->follow(ray, vertically);
    }
}

void Game::release() {
    if (phase_ == Phase::Dragging) {
        phase_ = Phase::Settling;
        elapsed_ = {};
    }
}

void Game::cancelDrag() {
    if (phase_ == Phase::Dragging) {
        drag_.reset();
        phase_ = Phase::Waiting;
    }
}

void Game::advance(Seconds time) {
    elapsed_ += time;
    while (isAnimating() && elapsed_ >= duration()) {
        const Seconds over = elapsed_ - duration();
        finishPhase();
        elapsed_ = over;
    }
}

Seconds Game::duration() const {
    return phase_ == Phase::Settling ? settleTime : walkTime(route_) + pauseAtGoal;
}

void Game::finishPhase() {
    if (phase_ == Phase::Walking) {
        applyChanges(level(), state_.stage++, state_.arrangement);
    } else {
        const Move move{state_.stage, drag_->mover().body, drag_->notch().nearestNotch()};
        drag_.reset();
        if (std::exchange(state_.arrangement[move.body].place, move.to) != move.to) {
            moves_.push_back(move);
        }
    }
    takeRouteIfAny();
}

void Game::takeRouteIfAny() {
    picture_.show(state_.arrangement);
    route_ = routeOfStage(picture_, state_.stage).value_or(Route{});
    phase_ = state_.hasWon(level()) ? Phase::Won : route_.empty() ? Phase::Waiting : Phase::Walking;
    elapsed_ = {};
}

} // namespace sightline
