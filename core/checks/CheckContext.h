#pragma once

#include "checks/Checks.h"
#include "work/Effort.h"

namespace sightline::checks {

struct Check;

/// The code and subject of each problem so far, listed or not.
using Raised = std::set<std::pair<std::string_view, Problem::Subject>>;

/// What one part of a check is given, and where it leaves what it finds.
class CheckContext {
public:
    /// All but the budget must outlive it.
    CheckContext(const Check& check, const Level& checked, const Answer& solved, Budget share,
                 const CheckOptions& chosen, Raised& raised, CheckReport& sofar);
    CheckContext(const CheckContext&) = delete;
    CheckContext& operator=(const CheckContext&) = delete;

    const Level& level;
    const Answer& answer;
    const CheckOptions& options;
    CheckReport& report; ///< For what is found besides problems.
    const Budget budget;
    /// With the grace, a level of ordinary size is looked over even if the solver has left no time.
    Effort effort{budget, Effort::briefGrace};
    bool isFinished = true;

    bool isSolvable() const { return answer.verdict == Verdict::Solvable; }
    bool isUndecided() const { return answer.verdict == Verdict::Undecided; }
    /// For a search with an effort of its own, while the check itself holds that much.
    Budget budgetBeside(std::size_t bytes) const;

    /// For one of that many searches still to come. Most end early, so each may take thrice its part.
    Budget shareOfOneIn(std::size_t count) const {
        return budget.part(std::min(3.0 / static_cast<double>(count), 1.0));
    }

    /// Once the list is full, it notes the subject alone and does not call `describe`.
    void raise(const Problem::Subject& subject, const std::function<Problem()>& describe);
    void raise(const Problem& problem);
    bool hasRaised(std::string_view code, const Problem::Subject& subject) const;
    /// In the order of their subjects. The last one that is not dismissed stands for those left off the list.
    Problems takeProblems();

    /// If not, fixes that take work to find are left out.
    bool offersFixes() const { return options.offersFixes; }
    /// Whether the play is seen to win after the fix.
    bool stillWins(const QuickFix& fix, const Plan& play);

private:
    Problem stamped(Problem problem) const;

    const Check& check_;
    Raised& raised_;
    Problems listed_;
    std::size_t dismissedCount_ = 0; ///< Of those listed.
    std::vector<Problem::Subject> unlisted_;
};

} // namespace sightline::checks
