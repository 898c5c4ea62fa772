#include "formats/support/Reading.h"

#include "FormatRegistry.h"
#include "formats/support/Files.h"
#include "support/Folders.h"

namespace sightline::test {

QByteArray nativeWith(const QByteArray& members) {
    return R"({"format": "sightline-level", "version": 1, )" + members + '}';
}

QByteArray frozenLevel() {
    return readFile(sourcePath("tests/formats/native/version-1.json"));
}

Level levelOf(const QByteArray& bytes) {
    return readLevel(bytes).level;
}

WriteResult written(const Level& level, const QString& formatId) {
    return FormatRegistry::instance().find(formatId)->write(level, {});
}

QString refusalOf(const QByteArray& bytes) {
    try {
        readLevel(bytes);
        return {};
    } catch (const FormatError& error) {
        return error.message();
    }
}

QByteArray numbered(const QByteArray& item, int count) {
    QByteArrayList items;
    for (int index = 0; index < count; ++index) {
        items << QByteArray(item).replace('%', QByteArray::number(index));
    }
    return items.join(',');
}

} // namespace sightline::test
