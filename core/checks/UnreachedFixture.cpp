#include "checks/Check.h"
#include "checks/Phrases.h"
#include "rules/PlayState.h"
#include "study/FixtureReach.h"

namespace sightline::checks {

namespace {

void searchForUnreachedFixture(CheckContext& context) {
    const Level& level = context.level;
    std::vector<FixtureOnPiece> marked = gameFixturesOf(level);
    std::erase_if(marked, [&](const FixtureOnPiece& found) { return !mustBeReached(level, *found.fixture); });
    if (marked.empty() || !isPlayable(level)) {
        return;
    }
    for (const auto& [piece, fixture] :
         neverReachedOf(level, marked, context.answer.solution, context.budget)) {
        context.raise({fixture->handle,
                       introduced(*fixture) + " must be reached, and no play takes the walker there.",
                       frameOf(level, openingArrangement(level), piece).toWorld(fixture->place.cell)});
    }
}

} // namespace

const Check unreachedFixture{.code = "unreached-fixture", .search = searchForUnreachedFixture};

} // namespace sightline::checks
