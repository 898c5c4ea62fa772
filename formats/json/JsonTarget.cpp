#include "json/JsonTarget.h"

#include "FormatError.h"
#include "text/Text.h"

namespace sightline {

QString JsonScalar::shown() const {
    const QString quoted = inQuotes(text);
    return kind == Kind::String ? quoted : quoted.sliced(1).chopped(1);
}

void JsonTarget::take(const JsonScalar& scalar) {
    throw FormatError(scalar.shown() + " is not " + expected_);
}

void JsonTarget::open(JsonContainer container) {
    throw FormatError(QString(container == JsonContainer::List ? "a list" : "an object") + " is not " +
                      expected_);
}

} // namespace sightline
