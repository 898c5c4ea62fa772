#pragma once

#include "Format.h"
#include "Progress.h"
#include "sharing/Library.h"

namespace sightline {

/// Throws `FormatError` rather than write a file that could not be read again.
WriteResult writeNative(const Level& level, const Progress& progress = {});

class JsonWriter;

/// As members of the object that is open, which `readLibrary` reads.
void writeLibrary(JsonWriter& out, const Library& library);

} // namespace sightline
