#include "panels/suggestions/SuggestionSearch.h"

#include "rules/PlayState.h"
#include "solving/SolverLimits.h"
#include "suggest/Suggest.h"

namespace sightline {

SuggestionSearch::SuggestionSearch(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, [this] { drop(State::NotAsked); });
    connect(&workspace, &Workspace::levelChanged, this, [this] { drop(State::Stale); });
    connect(&workspace, &Workspace::aidsChanged, this, [this] {
        if (workspace_.document()->locked() != locked_) {
            drop(State::Stale);
        }
    });
}

bool SuggestionSearch::canStart(SuggestionAim aim) const {
    const OpenLevel* open = workspace_.current();
    if (open == nullptr || !isPlayable(open->document.committedLevel())) {
        return false;
    }
    const std::optional<Answer>& answer = open->solver.answer();
    return !answer ||
           answer->verdict != (aim == SuggestionAim::Solvable ? Verdict::Solvable : Verdict::Unsolvable);
}

void SuggestionSearch::start(SuggestionAim aim) {
    aim_ = aim;
    level_ = workspace_.document()->level(); // With any preview, as it is a change of this that is announced.
    locked_ = workspace_.document()->locked();
    task_.start([this, aim, level = level_, locked = locked_, limits = SolverLimits::load()](
                    const std::stop_token& stop, const BackgroundTask::Post& post) {
        const Budget budget = limits.budget(limits.time, stop);
        const auto tell = [&](State state, const SuggestionReport& report) {
            post([this, state, report] { show(state, report); });
        };
        const SuggestOptions options{locked,
                                     [&](const SuggestionReport& report) { tell(State::Searching, report); }};
        tell(State::Done,
             (aim == SuggestionAim::Solvable ? suggestRepairs : suggestHarder)(level, budget, options));
    });
    show(State::Searching, {});
}

void SuggestionSearch::cancel() {
    if (state_ == State::Searching) {
        task_.cancel();
        show(State::Cancelled, report_);
    }
}

bool SuggestionSearch::accept(const Tweaks& tweaks) {
    const auto found = std::ranges::find(report_.suggestions, tweaks, &Suggestion::tweaks);
    if (found == report_.suggestions.end() || workspace_.document()->committedLevel() != level_) {
        return false;
    }
    // The edit empties the report, so it works from a copy.
    const QString name = aim_ == SuggestionAim::Solvable ? tr("Make It Solvable") : tr("Make It Harder");
    return workspace_.document()->apply(name, [tweaks](Draft& draft) {
        for (const Tweak& tweak : tweaks) {
            applyTweak(draft.level, tweak);
        }
    });
}

void SuggestionSearch::show(State state, SuggestionReport report) {
    state_ = state;
    report_ = std::move(report);
    emit changed();
}

void SuggestionSearch::drop(State state) {
    if (state_ != State::NotAsked && state_ != state) {
        task_.cancel();
        level_ = {};
        show(state, {});
    }
}

} // namespace sightline
