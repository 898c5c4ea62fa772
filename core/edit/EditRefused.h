#pragma once

#include "level/Validation.h"

#include <stdexcept>

namespace sightline {

/// Thrown by an edit that cannot be made, with a phrase for the designer. The editor works on a copy of
/// the level, so nothing is left half done.
class EditRefused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void require(const Refusal& refusal) {
    if (refusal) {
        throw EditRefused(*refusal);
    }
}

} // namespace sightline
