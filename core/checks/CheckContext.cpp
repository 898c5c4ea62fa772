#include "checks/CheckContext.h"
#include "checks/Check.h"
#include "checks/Phrases.h"
#include "rules/Replay.h"
#include "study/StateSurvey.h"

#include <ranges>

namespace sightline::checks {

CheckContext::CheckContext(const Check& check, const Level& checked, const Answer& solved, Budget share,
                           const CheckOptions& chosen, Raised& raised, CheckReport& sofar)
    : level(checked),
      answer(solved),
      options(chosen),
      report(sofar),
      budget(std::move(share)),
      check_(check),
      raised_(raised) {}

Budget CheckContext::budgetBeside(std::size_t bytes) const {
    Budget rest = budget;
    rest.memoryBytes -= std::min(bytes, rest.memoryBytes);
    return rest;
}

Problem CheckContext::stamped(Problem problem) const {
    problem.code = check_.code;
    problem.severity = check_.severity;
    problem.isSpoiler = check_.isSpoiler;
    return problem;
}

void CheckContext::raise(const Problem::Subject& subject, const std::function<Problem()>& describe) {
    raised_.emplace(check_.code, subject);
    // Dismissed problems are counted apart, or they would crowd out those that the designer is to see.
    const bool isPutAway = isDismissed(level, stamped({subject}));
    if ((isPutAway ? dismissedCount_ : listed_.size() - dismissedCount_) < mostListedProblems) {
        listed_.push_back(stamped(describe()));
        dismissedCount_ += isPutAway ? 1U : 0U;
    } else if (!isPutAway) {
        unlisted_.push_back(subject);
    }
}

void CheckContext::raise(const Problem& problem) {
    raise(problem.subject, [&] { return problem; });
}

bool CheckContext::hasRaised(std::string_view code, const Problem::Subject& subject) const {
    return raised_.contains({code, subject});
}

Problems CheckContext::takeProblems() {
    std::ranges::stable_sort(listed_, {}, [&](const Problem& problem) -> std::size_t {
        if (const auto* body = std::get_if<Handle>(&problem.subject)) {
            return level.find(*body).value();
        }
        if (const auto* fixture = std::get_if<FixtureHandle>(&problem.subject)) {
            return findFixture(level, *fixture).value().piece;
        }
        const auto* stage = std::get_if<StageIndex>(&problem.subject);
        return stage != nullptr ? *stage : 0;
    });
    if (!unlisted_.empty()) {
        Problem& last = *std::ranges::find_if(listed_ | std::views::reverse, [&](const Problem& problem) {
            return !isDismissed(level, problem);
        });
        last.message += " Likewise for " + someOf(level, unlisted_) + ".";
        last.others.insert(last.others.end(), unlisted_.begin(), unlisted_.end());
    }
    return std::move(listed_);
}

bool CheckContext::stillWins(const QuickFix& fix, const Plan& play) {
    bool wins = false;
    const auto tryIt = [&] {
        effort.spend(200 * level.bodyCount());
        if (const std::optional<Level> edited = fixedBy(fix, level)) {
            wins = playOut(*edited, play.carriedOver(level, *edited), &effort).state.hasWon(*edited);
        }
    };
    return offersFixes() && runsToItsEnd(tryIt) && wins;
}

} // namespace sightline::checks
