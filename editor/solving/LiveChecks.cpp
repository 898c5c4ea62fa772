#include "solving/LiveChecks.h"
#include "project/Project.h"
#include "props/PlacedProp.h"
#include "rules/PlaysAlike.h"
#include "solving/SolverLimits.h"

namespace sightline {
namespace {

/// For two levels that play alike: whether the checks would say the same of both.
bool readsAlike(const Level& a, const Level& b) {
    const auto isAlike = [](const FixtureOnPiece& one, const FixtureOnPiece& other) {
        return one.fixture->id == other.fixture->id && one.fixture->handle == other.fixture->handle &&
               PlacedProp::of(*one.fixture) == PlacedProp::of(*other.fixture) &&
               (one.fixture->other() == nullptr ||
                (one.piece == other.piece && one.fixture->place == other.fixture->place &&
                 one.fixture->kind == other.fixture->kind));
    };
    const auto holdsAlike = [](const Piece& one, const Piece& other) {
        return one.id == other.id && one.type == other.type && one.values == other.values;
    };
    return a.types == b.types && a.intendedMoves == b.intendedMoves && a.intents == b.intents &&
           std::ranges::equal(fixturesOf(a), fixturesOf(b), isAlike) &&
           std::ranges::equal(a.stages, b.stages, {}, &Stage::name, &Stage::name) &&
           std::ranges::equal(a.pieces, b.pieces, holdsAlike) &&
           std::ranges::equal(a.mirrors, b.mirrors, {}, &Body::id, &Body::id);
}

/// A problem that stands for others hands them on when it is dismissed, and only the checks know to whom.
bool wasDismissedWithOthers(const Problems& problems, const Level& before, const Level& after) {
    return std::ranges::any_of(problems, [&](const Problem& problem) {
        return !problem.others.empty() && isDismissed(before, problem) != isDismissed(after, problem);
    });
}

/// What is known of the intents goes by their places, so it holds only for those that have stayed in theirs.
void forgetEditedIntents(CheckReport& report, const Level& before, const Level& after) {
    const auto isEdited = [&](std::size_t index) {
        return index >= std::min(before.intents.size(), after.intents.size()) ||
               before.intents[index] != after.intents[index];
    };
    report.intents.resize(after.intents.size());
    for (std::size_t index = 0; index < report.intents.size(); ++index) {
        report.intents[index] = isEdited(index) ? IntentVerdict::Unknown : report.intents[index];
    }
    std::erase_if(report.problems,
                  [&](const Problem& problem) { return problem.intent && isEdited(*problem.intent); });
}

/// A level plays alike without a prop, or one of the game's own fixtures.
void forgetRemovedFixtures(Problems& problems, const Level& level) {
    const auto isGone = [&](const Problem::Subject& subject) {
        const auto* fixture = std::get_if<FixtureHandle>(&subject);
        return fixture != nullptr && !findFixture(level, *fixture);
    };
    std::erase_if(problems, [&](const Problem& problem) {
        return isGone(problem.subject) || std::ranges::any_of(problem.others, isGone);
    });
}

} // namespace

LiveChecks::LiveChecks(Document& document, LiveSolver& solver)
    : document_(document), solver_(solver), level_(document.level()) {
    connect(&solver, &LiveSolver::changed, this, &LiveChecks::followSolver);
    connect(&document, &Document::projectLevelsChanged, this, [this] {
        if (!level_.types.empty()) {
            start(solver_.activity() == LiveSolver::Activity::Done, progress_ == Progress::Done);
        }
    });
    start(false, false);
}

bool LiveChecks::isBehindTheSolver() const {
    const Answer answer = solver_.answer().value_or(Answer{});
    const bool hasNewVerdict = answer.verdict != answer_.verdict || answer.solution != answer_.solution;
    if (solver_.activity() == activity_ || solver_.activity() == LiveSolver::Activity::Searching) {
        return hasNewVerdict;
    }
    const bool hasToldAll = progress_ == Progress::Done && report_.unfinished.empty() &&
                            (!answer.failedStage || (reach_ && reach_->isComplete));
    return answer != answer_ || !hasToldAll;
}

void LiveChecks::followSolver() {
    const Level before = std::exchange(level_, document_.level());
    const bool isAlike = playsAlike(before, level_);
    forgetRemovedFixtures(report_.problems, level_);
    const bool isRetold =
        isAlike && (!readsAlike(before, level_) || wasDismissedWithOthers(report_.problems, before, level_));
    if (!isAlike) {
        report_ = {};
        spent_ = std::exchange(reach_, nullptr);
    }
    forgetEditedIntents(report_, before, level_);
    if (!isAlike || isRetold || isBehindTheSolver()) {
        start(solver_.activity() == LiveSolver::Activity::Done, isRetold && progress_ == Progress::Done);
    }
    activity_ = solver_.activity();
    emit changed();
}

void LiveChecks::start(bool searches, bool keepsReport) {
    answer_ = solver_.answer().value_or(Answer{});
    progress_ = solver_.activity() == LiveSolver::Activity::Paused ? Progress::Paused : Progress::Checking;
    const auto take = [this](const CheckReport& report, bool isFinal) {
        report_ = report;
        progress_ = isFinal ? Progress::Done : progress_;
        emit changed();
    };
    const auto takeReach = [this](const std::shared_ptr<const Reach>& reach) {
        reach_ = reach;
        emit changed();
    };
    task_.start([=, spent = std::move(spent_), level = level_, answer = answer_, time = solver_.timeAllowed(),
                 limits = SolverLimits::load(), listed = document_.projectLevels(),
                 needsReach = !reach_ || !reach_->isComplete](const std::stop_token& stop,
                                                              const BackgroundTask::Post& post) {
        const auto note = [&](const CheckReport& sofar) {
            if (!keepsReport) {
                post([=] { take(sofar, false); });
            }
        };
        const CheckReport report =
            runChecks(level, answer, limits.budget(time, stop),
                      {.searches = searches,
                       .onProgress = note,
                       .projectLevels = listed ? std::optional(setOf(*listed)) : std::nullopt});
        post([=] { take(report, searches); });
        if (searches && needsReach && answer.failedStage && !stop.stop_requested()) {
            post([=, reach = std::make_shared<const Reach>(
                         reachIn(level, *answer.failedStage, limits.budget(time, stop).part(0.3)))] {
                takeReach(reach);
            });
        }
    });
}

} // namespace sightline
