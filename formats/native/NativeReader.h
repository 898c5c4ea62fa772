#pragma once

#include "Format.h"
#include "sharing/Library.h"

namespace sightline {

/// Blocks go straight from the text into their pieces. Throws `FormatError`.
ReadResult readNative(const QByteArray& bytes, const Progress& progress = {});

class JsonReader;

/// What the root's keys "materials", "types" and "prefabs" hold. Throws `FormatError`.
Library readLibrary(JsonReader& json);

} // namespace sightline
