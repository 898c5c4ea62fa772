#pragma once

#include "play/PlayRecord.h"

#include <QString>

namespace sightline {

// A tester's records, one for each level played, to and from a file. Each function throws `FormatError`.

std::vector<PlayRecord> loadRecords(const QString& path);
void saveRecords(const std::vector<PlayRecord>& records, const QString& path);

} // namespace sightline
