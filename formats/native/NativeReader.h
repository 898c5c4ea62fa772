#pragma once

#include "Format.h"

namespace sightline {

/// Blocks go straight from the text into their pieces. Throws `FormatError`.
ReadResult readNative(const QByteArray& bytes, const Progress& progress = {});

} // namespace sightline
