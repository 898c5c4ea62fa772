#pragma once

#include "LevelFile.h"

// Short ways to get levels in and out of text.
namespace sightline::test {

/// A level file of Sightline's own with these further members.
QByteArray nativeWith(const QByteArray& members);

/// A level that uses every key of the format, as the writer lays it out.
QByteArray frozenLevel();

Level levelOf(const QByteArray& bytes);
WriteResult written(const Level& level, const QString& formatId = "sightline");

/// The message with which reading fails. Empty if it does not.
QString refusalOf(const QByteArray& bytes);

/// `count` copies of `item` with commas between, each with its index in place of "%".
QByteArray numbered(const QByteArray& item, int count);

using Cells = std::map<Cell, std::uint32_t>;
/// The colour of each cell at the opening, counted from the lowest on each axis.
Cells cellsOf(const Level& level);

} // namespace sightline::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
