#include "solver/Engine.h"
#include "solver/sat/PoseFinder.h"
#include "solver/search/Approach.h"

#include <utility>

namespace sightline::solver {
namespace {

using Outcome = Formula::Outcome;

class Planner : public Engine {
public:
    explicit Planner(const Workshop& workshop)
        : workshop_(workshop),
          puzzle_(workshop.puzzle),
          flood_(puzzle_, workshop.effort),
          itinerary_(puzzle_) {}

    bool work(std::uint64_t units) override {
        const std::uint64_t until = workshop_.effort.spent() + units;
        // A first solution is worth more than a fair turn, so the first pass is never broken off.
        while (planned_ < lastPassable_ && plan(planned_)) {
            ++planned_;
        }
        if (planned_ < lastPassable_) {
            growPatient();
            return !isCornered_;
        }
        offer(units);
        while (workshop_.effort.spent() < until && !workshop_.findings.isComplete() && settled_ < planned_) {
            settled_ = improve(cursor_) ? 1 : settled_ + 1;
            cursor_ = (cursor_ + 1) % planned_;
            offer(units);
        }
        if (settled_ == planned_ && std::exchange(gaveUp_, false)) {
            growPatient();
            settled_ = 0;
        }
        return settled_ < planned_ || !wasFollowed_;
    }

private:
    void growPatient() { patience_ = std::min(patience_ * 4, std::uint64_t{1} << 50); }

    PoseFinder& finderFor(StageIndex stage) {
        const Board& board = *puzzle_.stages[stage].board;
        auto found = std::ranges::find(finders_, &board, [](const auto& finder) { return &finder->board(); });
        if (found != finders_.end()) {
            return **found;
        }
        std::size_t bytes = 0;
        for (const auto& finder : finders_) {
            bytes += finder->bytes();
        }
        if (bytes > workshop_.memoryBytes / 2) {
            finders_.clear();
        }
        return *finders_.emplace_back(std::make_unique<PoseFinder>(puzzle_, board, workshop_.effort));
    }

    Outcome findWithin(PoseFinder& finder, StageIndex stage, std::size_t mostAdded) {
        const Outcome outcome = finder.find(mostAdded, patience_);
        // With no other stage's route to serve, what it cannot find does not exist.
        if (outcome == Outcome::Refuted && stage == 0 && planned_ <= 1) {
            workshop_.findings.proveAtLeast(mostAdded + 1);
        }
        return outcome;
    }

    /// Finds the stage a first route, trying for few moves before settling for any number.
    bool plan(StageIndex stage) {
        Outcome outcome = Outcome::Refuted;
        if (puzzle_.stages[stage].start && puzzle_.stages[stage].goal) {
            PoseFinder& finder = finderFor(stage);
            finder.aimAt(itinerary_, stage);
            for (std::size_t most = 0; most <= finder.highestBound() && outcome != Outcome::Satisfied;
                 most += 1 + most / 4) {
                outcome = findWithin(finder, stage, most);
            }
            outcome = outcome == Outcome::Satisfied ? outcome : finder.find(std::nullopt, 10 * patience_);
            if (outcome == Outcome::Satisfied) {
                itinerary_.set(stage, leewayOf(puzzle_, flood_, stage, finder.pose()));
            }
        }
        if (outcome == Outcome::Refuted) {
            refute(stage);
        }
        return outcome == Outcome::Satisfied;
    }

    /// The earlier stages' routes may be what rules this one out, so it is asked again without them.
    void refute(StageIndex stage) {
        const Puzzle::Stage& refuted = puzzle_.stages[stage];
        if (refuted.start && refuted.goal) {
            PoseFinder& finder = finderFor(stage);
            finder.aimAt(Itinerary(puzzle_), stage);
            if (const Outcome alone = finder.find(std::nullopt, 10 * patience_); alone != Outcome::Refuted) {
                isCornered_ = alone == Outcome::Satisfied;
                return;
            }
        }
        workshop_.findings.proveImpassable(stage);
        lastPassable_ = stage;
    }

    /// Gives the stage another route, if one makes the whole shorter.
    bool improve(StageIndex stage) {
        PoseFinder& finder = finderFor(stage);
        const Itinerary::Cost before = itinerary_.cost();
        const Itinerary::Cost without = finder.aimAt(itinerary_, stage);
        for (Itinerary::Cost cost = before; cost > without; cost = itinerary_.cost()) {
            const Outcome outcome =
                findWithin(finder, stage, std::min<std::size_t>(cost - without - 1, finder.highestBound()));
            gaveUp_ = gaveUp_ || outcome == Outcome::Unknown;
            if (outcome != Outcome::Satisfied) {
                break;
            }
            const std::optional<Leeway> earlier = itinerary_.leeway(stage);
            itinerary_.set(stage, leewayOf(puzzle_, flood_, stage, finder.pose()));
            if (itinerary_.cost() >= cost) {
                itinerary_.set(stage, earlier);
                break;
            }
        }
        return itinerary_.cost() < before;
    }

    void offer(std::uint64_t units) {
        const std::pair tried(itinerary_.cost(), wasFollowed_ ? 0 : units);
        if (std::exchange(offered_, tried) != tried && !workshop_.findings.isComplete()) {
            Findings& findings = workshop_.findings;
            findings.offer(
                follow(puzzle_, itinerary_, workshop_.effort, units / 4, workshop_.memoryBytes / 2),
                workshop_.effort.budget());
            wasFollowed_ = findings.best().has_value();
            offered_.second = wasFollowed_ ? 0 : units;
        }
    }

    Workshop workshop_;
    const Puzzle& puzzle_;
    Flood flood_;
    Itinerary itinerary_;
    std::vector<std::unique_ptr<PoseFinder>> finders_;
    std::uint64_t patience_ = 10'000'000; ///< For one question.
    StageIndex lastPassable_ = puzzle_.stages.size();
    StageIndex planned_ = 0;
    StageIndex cursor_ = 0;
    std::size_t settled_ = 0; ///< The stages in a row that could not be improved.
    bool isCornered_ = false; ///< The routes chosen so far leave the next stage none.
    bool gaveUp_ = false;
    bool wasFollowed_ = false;
    std::pair<Itinerary::Cost, std::uint64_t> offered_{Itinerary::impossible, 0};
};

} // namespace

std::unique_ptr<Engine> makePlanner(const Workshop& workshop) {
    return std::make_unique<Planner>(workshop);
}

} // namespace sightline::solver
