#pragma once

#include "json/Expect.h"

namespace sightline::expect {

enum class Need : std::uint8_t { Optional, Required };

struct Field {
    std::string_view key;
    Target value;
    Need need = Need::Optional;
};

/// An object with known keys, in any order. A null counts as leaving the key out. Other keys go to `unknown`,
/// with a warning if one looks like a misspelling.
Target record(JsonReader& reader, std::vector<Field> fields, Sink<UnknownKey> unknown, Action atEnd = {});

/// The usual sink for unknown keys.
inline Sink<UnknownKey> keepIn(UnknownKeys& keys) {
    return [&keys](UnknownKey key) { keys.push_back(std::move(key)); };
}

/// Reads only these keys of an object, and passes over the others without a word.
Target excerpt(std::vector<Field> fields);

} // namespace sightline::expect
