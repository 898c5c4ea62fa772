#pragma once

#include "Format.h"

// The parts of a web page that plays. Each function throws `FormatError` and `Cancelled`.
namespace sightline {

/// What players see a level called: its name, or else that of its file.
QString titleOf(const Level& level, const QString& file);

/// The element that holds one level, as a playable export.
WriteResult pageElementOf(const Level& level, const WriteOptions& options);

/// A warning, if a short search proves that the level cannot be won.
Warnings warningIfUnwinnable(const Level& level, const Progress& progress);

/// All that comes before and after the levels' elements.
struct PageFrame {
    enum class Kind : std::uint8_t { Level, Game };

    PageFrame(const QString& title, Kind kind);

    QByteArray head;
    QByteArray tail;
};

} // namespace sightline
