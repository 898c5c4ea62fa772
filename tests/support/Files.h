#pragma once

#include <QByteArray>
#include <QString>

namespace sightline::test {

/// Both throw if the file cannot be opened.
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace sightline::test
