#pragma once

#include <string>
#include <vector>

namespace sightline {

/// JSON that the model carries for someone else and never reads. Empty means none.
using JsonText = std::string;

struct UnknownKey {
    std::string name;
    JsonText value;

    friend bool operator==(const UnknownKey&, const UnknownKey&) = default;
};

/// Keys of a level file that no reader knew, in their order, kept for the next save.
using UnknownKeys = std::vector<UnknownKey>;

} // namespace sightline
