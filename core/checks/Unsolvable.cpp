#include "checks/Checks.h"

namespace sightline {

Problems checks::unsolvable(const Level& /*level*/, const Answer& answer) {
    // With no failed stage the start or the goal is missing, and those have checks of their own.
    if (answer.verdict != Verdict::Unsolvable || !answer.failedStage) {
        return {};
    }
    return {
        {.code = "unsolvable",
         .severity = Severity::Error,
         .subject = *answer.failedStage,
         .message = "No play reaches the goal of stage " + std::to_string(*answer.failedStage + 1) + "."}};
}

} // namespace sightline
