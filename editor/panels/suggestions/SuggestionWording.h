#pragma once

#include "panels/suggestions/SuggestionSearch.h"

// Suggestions in words. All of it is plain text.
namespace sightline {

/// "Add a block to bridge at (2, 0, 0)". Cells are the world's, in the opening pose.
QString describeTweak(const Level& level, const Tweak& tweak);

/// "Solvable in 4 moves", or "4 moves, now 6".
QString describeEffect(SuggestionAim aim, const Answer& before, const Answer& after, bool showsCounts);

/// What the search is doing, or how it ended.
QString describeSearch(SuggestionSearch::State state, SuggestionAim aim, const SuggestionReport& report);

} // namespace sightline
