#pragma once

#include <QObject>
#include <functional>

namespace sightline {

/// When the system asks the process to end, runs `lastWords` in the event loop, and then ends it. Call it
/// once. It does nothing where there are no POSIX signals.
void beforeTermination(QObject& context, std::function<void()> lastWords);

} // namespace sightline
