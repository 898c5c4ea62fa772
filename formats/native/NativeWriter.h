#pragma once

#include "Format.h"

namespace sightline {

/// Throws `FormatError` rather than write a file that could not be read again.
QByteArray writeNative(const Level& level);

} // namespace sightline
