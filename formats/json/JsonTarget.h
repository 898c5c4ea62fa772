#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace sightline {

struct JsonScalar {
    enum class Kind : std::uint8_t { Null, Boolean, Number, String };

    Kind kind = Kind::Null;
    std::string_view text; ///< A string's content; anything else as JSON spells it. Valid during the call.
    double number = 0;

    /// As a message quotes it.
    QString shown() const;
};

enum class JsonContainer : std::uint8_t { Object, List };

/// Takes one JSON value as it streams by, and can then take another. To refuse a value, it throws a
/// `FormatError` with a cause; the reader adds the place.
class JsonTarget {
public:
    /// `expected` ends the sentence "... is not", for the values that are not overridden below.
    explicit JsonTarget(const char* expected) : expected_(expected) {}
    virtual ~JsonTarget() = default;
    Q_DISABLE_COPY_MOVE(JsonTarget)

    virtual void take(const JsonScalar& scalar);
    virtual void open(JsonContainer container);
    virtual void close(JsonContainer /*container*/) {}

    /// Between `open` and `close`: the target of the value that comes next. `key` is empty in a list.
    virtual JsonTarget& child(const std::string& /*key*/) { return *this; }

    /// Told that the child just asked for is null. True if that counts as leaving it out.
    virtual bool dropNullChild() { return false; }

private:
    const char* expected_;
};

} // namespace sightline
