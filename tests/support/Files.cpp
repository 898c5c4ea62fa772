#include "support/Files.h"

#include <QFile>

#include <stdexcept>

namespace sightline::test {
namespace {

void open(QFile& file, QIODevice::OpenMode mode) {
    if (!file.open(mode)) {
        throw std::runtime_error((file.fileName() + ": " + file.errorString()).toStdString());
    }
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    open(file, QIODevice::ReadOnly);
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    open(file, QIODevice::WriteOnly);
    file.write(bytes);
}

} // namespace sightline::test
