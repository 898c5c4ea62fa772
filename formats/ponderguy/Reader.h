#pragma once

#include "Format.h"

namespace sightline::ponderguy {

/// Whether the JSON has the keys of a PonderGuy level.
bool isLevel(const QByteArray& json);

/// Throws `FormatError`.
ReadResult readLevel(const QByteArray& json, const Progress& progress);

} // namespace sightline::ponderguy
