#pragma once

#include "level/StageLabel.h"
#include "widgets/Words.h"

#include <QStringList>

// How the editor spells the level's values.
namespace sightline {

/// "(0, -2, 0)".
template <typename Tag>
QString spelled(GridVector<Tag> vector) {
    return QStringLiteral("(%1, %2, %3)").arg(vector.x).arg(vector.y).arg(vector.z);
}

/// "180°".
inline QString spelled(Turn turn) {
    return QStringLiteral("%1°").arg(90 * quartersOf(turn));
}

/// Such as "x +2, z -1".
inline QString toText(Offset travel) {
    QStringList parts;
    for (const Axis axis : allAxes) {
        if (travel[axis] != 0) {
            parts.append(QString::asprintf("%c %+d", nameOf(axis), travel[axis]));
        }
    }
    return parts.join(QStringLiteral(", "));
}

inline QString countedMoves(std::size_t count) {
    return count == 1 ? Text::tr("1 move") : Text::tr("%1 moves").arg(count);
}

/// What follows the word "stage": "2", or "2 (The tower)".
inline QString labelOf(const Level& level, StageIndex stage) {
    return QString::fromStdString(labelOfStage(level, stage));
}

inline QString idOf(const Body& body) {
    return QString::fromStdString(body.id);
}

inline QString idOf(const Fixture& fixture) {
    return QString::fromStdString(fixture.id);
}

inline QStringList materialIdsOf(const Level& level) {
    QStringList ids;
    for (const Material& material : level.materials) {
        ids << QString::fromStdString(material.id);
    }
    return ids;
}

} // namespace sightline
