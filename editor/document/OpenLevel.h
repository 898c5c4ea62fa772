#pragma once

#include "document/Document.h"
#include "document/Staging.h"
#include "solving/LiveSolver.h"

namespace sightline {

/// A document, and all that follows it while it is open.
struct OpenLevel {
    OpenLevel(Level level, QString path, const Format* format)
        : document(std::move(level), std::move(path), format) {}

    Document document;
    Staging staging{document};
    LiveSolver solver{document};
};

} // namespace sightline
