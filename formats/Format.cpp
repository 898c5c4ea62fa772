#include "Format.h"

#include "FormatError.h"

namespace sightline {

bool Format::recognises(const QByteArray& /*bytes*/) const {
    return false;
}

ReadResult Format::read(const QByteArray& /*bytes*/, const ReadOptions& /*options*/) const {
    throw FormatError(QString("the format \"%1\" cannot be read").arg(info_.id));
}

WriteResult Format::write(const Level& /*level*/, const WriteOptions& /*options*/) const {
    throw FormatError(QString("the format \"%1\" cannot be written").arg(info_.id));
}

} // namespace sightline
