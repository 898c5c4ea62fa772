#include "generate/Generator.h"

#include "generate/Architecture.h"
#include "generate/Composition.h"
#include "generate/Crossing.h"
#include "generate/Theme.h"
#include "generate/Vetting.h"
#include "solver/Effort.h"

#include <map>
#include <stdexcept>

namespace sightline {
namespace {

using namespace generator;

constexpr int throwsPerCrossing = 600;
constexpr std::size_t draftsToCompare = 12;

/// Those of the kinds that no machine of the blueprint is.
std::vector<MoverKind> kindsMissing(MoverKinds kinds, const Blueprint& blueprint) {
    std::vector<MoverKind> missing;
    std::ranges::copy_if(allMoverKinds, std::back_inserter(missing), [&](MoverKind kind) {
        return kinds.contains(kind) && std::ranges::count(blueprint.machines, kind, &Machine::kind) == 0;
    });
    return missing;
}

class Generator {
public:
    Generator(const Recipe& recipe, const Budget& budget)
        : recipe_(recipe), budget_(budget), dice_(recipe.seed) {}

    /// Throws `OutOfBudget`.
    Level run(const std::function<void(int)>& onProgress) {
        std::vector<Blueprint> drafts;
        int longest = 0;
        for (;;) {
            if (drafts.empty()) {
                drafts.push_back(firstBlueprint(dice_));
            }
            if (movesLeft(drafts.back()) == 0) {
                if (std::optional<Level> level = finished(drafts.back())) {
                    return std::move(*level);
                }
            } else if (std::optional<Blueprint> next = extended(drafts.back())) {
                if (const int moves = recipe_.moves - movesLeft(*next); moves > longest && onProgress) {
                    longest = moves;
                    onProgress(moves);
                }
                drafts.push_back(std::move(*next));
                continue;
            }
            // Mostly a little way back, but now and then far enough to leave any blind alley.
            while (!drafts.empty() && dice_.chance(55)) {
                drafts.pop_back();
            }
        }
    }

private:
    int movesLeft(const Blueprint& blueprint) const {
        return recipe_.moves - static_cast<int>(blueprint.plan.size());
    }

    Wish wishAfter(const Blueprint& blueprint) {
        Wish wish{.movesLeft = movesLeft(blueprint)};
        const std::vector<MoverKind> missing = kindsMissing(recipe_.kinds, blueprint);
        const auto spare = wish.movesLeft - std::ssize(missing);
        const auto inStage =
            std::ranges::count(blueprint.plan, blueprint.goals.size() - 1, &Blueprint::PlannedMove::stage);
        const bool isLastChanceToReuse = spare == 1 && blueprint.goals.size() == 1 && recipe_.moves > 2;
        if (inStage == 0 || spare <= 0 || !(isLastChanceToReuse || dice_.chance(inStage > 1 ? 80 : 40))) {
            wish.newMover = dice_.oneOf(missing.empty() ? kindsMissing(recipe_.kinds, {}) : missing);
        }
        wish.isBolted = recipe_.kinds.contains(MoverKind::Slider) && wish.newMover != MoverKind::Mirror &&
                        wish.movesLeft > 1 && dice_.chance(spare > 0 ? 25 : 70);
        return wish;
    }

    bool leavesMovesForEveryKind(const Blueprint& blueprint) const {
        const auto wanted = std::ssize(kindsMissing(recipe_.kinds, {}));
        const auto present = wanted - std::ssize(kindsMissing(recipe_.kinds, blueprint));
        return present + movesLeft(blueprint) >= std::min<std::ptrdiff_t>(wanted, recipe_.moves);
    }

    /// The tidiest of a few ways to add a crossing that the solver agrees with.
    std::optional<Blueprint> extended(const Blueprint& blueprint) {
        const Wish wish = wishAfter(blueprint);
        std::multimap<int, Blueprint> tidiestFirst;
        for (int count = 0; count < throwsPerCrossing && tidiestFirst.size() < draftsToCompare; ++count) {
            if (budget_.isOver()) {
                throw OutOfBudget();
            }
            std::optional<Blueprint> draft = withCrossing(blueprint, wish, dice_);
            if (draft && leavesMovesForEveryKind(*draft) && isRoomy(*draft) && playsAsPlanned(*draft)) {
                // Per move, which favours movers that get in each other's way.
                const int untidiness = untidinessOf(*draft) / static_cast<int>(draft->plan.size());
                tidiestFirst.emplace(untidiness, std::move(*draft));
            }
        }
        for (const auto& [untidiness, draft] : tidiestFirst) {
            if (isSound(draft.level(), budget_)) {
                return draft;
            }
        }
        return std::nullopt;
    }

    std::optional<Level> finished(const Blueprint& blueprint) {
        if (budget_.isOver()) {
            throw OutOfBudget();
        }
        Site site(blueprint);
        if (!addSupports(site, blueprint, dice_) || !addRoofs(site, blueprint, dice_)) {
            return std::nullopt;
        }
        addPool(site, blueprint);
        Level level = site.level();
        applyTheme(level, dice_);
        return isSound(level, budget_) ? std::optional(std::move(level)) : std::nullopt;
    }

    const Recipe& recipe_;
    const Budget& budget_;
    Dice dice_;
};

} // namespace

std::optional<Level> generate(const Recipe& recipe, const Budget& budget,
                              const std::function<void(int)>& onProgress) {
    if (recipe.moves < 1 || recipe.moves > Recipe::mostMoves || recipe.kinds.empty()) {
        throw std::invalid_argument("a recipe needs a kind of mover, and from 1 to " +
                                    std::to_string(Recipe::mostMoves) + " moves");
    }
    try {
        return Generator(recipe, budget).run(onProgress);
    } catch (const OutOfBudget&) {
        return std::nullopt;
    }
}

} // namespace sightline
