#include "solving/LiveSolver.h"

#include "level/Wiring.h"
#include "rules/PlaysAlike.h"
#include "solver/Solver.h"
#include "solving/SolverLimits.h"

#include <utility>

namespace sightline {

namespace {

/// Otherwise an earlier plan's walk to one of them would stay in the solution, as a detour.
bool keepsGoalsAndPlates(const Level& before, const Level& after) {
    const auto placeOf = [](const FixtureOnPiece& plate) { return plate.fixture->place; };
    return std::ranges::equal(before.stages, after.stages, {}, &Stage::goal, &Stage::goal) &&
           std::ranges::equal(platesOf(before), platesOf(after), {}, placeOf, placeOf);
}

} // namespace

LiveSolver::LiveSolver(Document& document) : document_(document), level_(document.level()) {
    connect(&document, &Document::levelChanged, this, &LiveSolver::followEdit);
    start(SolverLimits::load().time);
}

void LiveSolver::followEdit() {
    if (!playsAlike(std::exchange(level_, document_.level()), document_.level())) {
        answer_.reset();
        lastTime_ = SolverLimits::load().time;
        if (activity_ != Activity::Paused) {
            start(lastTime_);
        }
    }
    emit changed();
}

void LiveSolver::setPaused(bool paused) {
    if (paused) {
        task_.cancel();
        activity_ = Activity::Paused;
    } else if (activity_ == Activity::Paused && !(answer_ && answer_->isComplete())) {
        start(lastTime_);
    } else if (activity_ == Activity::Paused) {
        activity_ = Activity::Done;
    }
    emit changed();
}

void LiveSolver::thinkLonger() {
    using namespace std::chrono_literals;
    start(std::clamp<std::chrono::seconds>(lastTime_ * 6, 60s, 24h));
    emit changed();
}

void LiveSolver::start(std::chrono::seconds time) {
    lastTime_ = time;
    const Plan earlier = !level_.walksFreely() || keepsGoalsAndPlates(lastSolved_, level_)
                             ? lastSolution_.carriedOver(lastSolved_, level_)
                             : Plan();
    activity_ = Activity::Searching;
    task_.start([this, time, earlier, level = level_, limits = SolverLimits::load()](
                    const std::stop_token& stop, const BackgroundTask::Post& post) {
        const auto tell = [&](const Answer& answer, bool isFinal) {
            post([=, this] { take(answer, isFinal); });
        };
        tell(solve(level, limits.budget(time, stop),
                   {earlier, [&](const Answer& better) { tell(better, false); }}),
             true);
    });
}

void LiveSolver::take(Answer answer, bool isFinal) {
    if (answer_ && answer_->verdict != Verdict::Undecided && answer.verdict == Verdict::Undecided) {
        answer = *answer_;
    }
    if (answer_ && answer.verdict != Verdict::Unsolvable) {
        // A second search of the same level starts over, but what the first one proved still holds.
        answer.lowerBound = std::max(answer.lowerBound, answer_->lowerBound);
        answer.optimal =
            answer.verdict == Verdict::Solvable && answer.lowerBound >= answer.solution.moveCount();
    }
    if (answer.verdict == Verdict::Solvable) {
        lastSolution_ = answer.solution;
        lastSolved_ = level_;
    }
    answer_ = std::move(answer);
    activity_ = isFinal ? Activity::Done : Activity::Searching;
    emit changed();
}

} // namespace sightline
