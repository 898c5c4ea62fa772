#include "formats/support/Reading.h"

#include "FormatRegistry.h"
#include "level/Arrangement.h"
#include "support/Files.h"
#include "support/Folders.h"

namespace sightline::test {

QByteArray nativeWith(const QByteArray& members) {
    return R"({"format": "sightline-level", "version": 1, )" + members + '}';
}

QByteArray frozenLevel() {
    return readFile(sourcePath("tests/frozen/version-1/level.json"));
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

Cells cellsOf(const Level& level) {
    const Arrangement opening = openingArrangement(level);
    const Cell lowest = filledBounds(level, opening).value_or(CellBox{}).min;
    Cells cells;
    for (BodyIndex piece = 0; piece < level.pieces.size(); ++piece) {
        const BlockStore& blocks = opening[piece].present ? level.pieces[piece].blocks : BlockStore{};
        blocks.forEachCell([&](Cell cell) {
            cells.emplace(Cell{} + (frameOf(level, opening, piece).toWorld(cell) - lowest),
                          level.materials[blocks.blockAt(cell)->material].color.rgb());
        });
    }
    return cells;
}

} // namespace sightline::test
