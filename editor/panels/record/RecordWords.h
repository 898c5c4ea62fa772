#pragma once

#include "play/PlayRecord.h"

#include <QString>

namespace sightline {

// A tester's record in plain text.

/// "1:05".
QString clockTimeOf(double seconds);

/// `isFirst` tells the first beginning from a restart.
QString describeEvent(const PlayRecord::Event& event, const Level& level, bool isFirst);

/// Empty if it fits.
QString describeMisfit(const PlayRecord::Event& event, const ReviewedEvent& reviewed, const Level& level);

/// "Won after 1:05 · moves: 7 · undone: 1 · restarts: 2".
QString summaryOf(const PlayRecord& record);

} // namespace sightline
