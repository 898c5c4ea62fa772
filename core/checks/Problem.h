#pragma once

#include "level/Level.h"

#include <variant>

namespace sightline {

enum class Severity : std::uint8_t { Error, Warning, Note };

/// Something about a level that its designer should know.
struct Problem {
    /// The whole level, a piece or mirror, or a stage.
    using Subject = std::variant<std::monostate, Handle, StageIndex>;

    std::string code; ///< Such as "no-start". Scripts rely on these.
    Severity severity = Severity::Error;
    Subject subject;
    std::string message;

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

} // namespace sightline
