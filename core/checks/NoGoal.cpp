#include "checks/Checks.h"

namespace sightline {

Problems checks::noGoal(const Level& level, const Answer& /*answer*/) {
    if (!level.stages.empty()) {
        return {};
    }
    return {{.code = "no-goal", .severity = Severity::Error, .message = "The level has no goal."}};
}

} // namespace sightline
