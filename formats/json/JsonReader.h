#pragma once

#include "Format.h"
#include "Progress.h"
#include "json/JsonSource.h"
#include "json/JsonTarget.h"

#include <QSet>

namespace sightline {

inline constexpr std::size_t maxJsonNesting = 64;

/// Streams JSON into targets, and knows the path and line of the value under way. Bad syntax, a repeated key,
/// deep nesting and whatever a target refuses become a `FormatError` that names the place.
class JsonReader {
public:
    /// The progress is the place in the text, which goes back when a value is read again.
    explicit JsonReader(const QByteArray& bytes, Progress progress = {});

    const JsonSource& source() const { return source_; }

    /// Reads the whole text.
    void read(JsonTarget& target);
    /// Reads one value, for the first time or again. A target may call this too.
    void read(const JsonMark& mark, JsonTarget& target);
    /// Reads the value of a key of the root object, unless it is missing or null.
    void readRootMember(const std::string& key, JsonTarget& target);

    /// While a target is called: the value that it is called for.
    JsonMark mark() const;

    /// Such as "pieces[3].at, line 41".
    QString placeOf(const JsonMark& mark) const;

    /// Each cause is listed once, with its first place.
    void warn(const QString& cause);
    void warn(const JsonMark& mark, const QString& cause);
    const Warnings& warnings() const { return warnings_; }

private:
    class Pass;

    bool isWorthListing(const QString& cause) const;

    JsonSource source_;
    Progress progress_;
    const Pass* pass_ = nullptr; ///< The innermost one that is running.
    Warnings warnings_;
    QSet<QString> warnedOf_;
};

} // namespace sightline
