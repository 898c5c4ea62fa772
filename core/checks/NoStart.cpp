#include "checks/Checks.h"

namespace sightline {

Problems checks::noStart(const Level& level, const Answer& /*answer*/) {
    if (level.start) {
        return {};
    }
    return {{.code = "no-start", .severity = Severity::Error, .message = "The level has no start."}};
}

} // namespace sightline
