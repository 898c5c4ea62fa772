#include "FormatError.h"

#include <QStringList>

namespace sightline {
namespace {

std::string joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(": ").toStdString();
}

} // namespace

FormatError::FormatError(QString cause, QString place, QString file)
    : std::runtime_error(joined({file, place, cause})),
      cause_(std::move(cause)),
      place_(std::move(place)),
      file_(std::move(file)) {}

void enforce(const Refusal& refusal) {
    if (refusal) {
        throw FormatError(QString::fromStdString(*refusal));
    }
}

} // namespace sightline
