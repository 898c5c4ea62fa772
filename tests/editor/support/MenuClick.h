#pragma once

#include <QApplication>
#include <QMenu>
#include <QTest>

namespace sightline::test {

/// Moves there first, since a menu of Qt 6.8 passes over a click that no move has led to.
inline void clickInMenu(QMenu& menu, QAction* action) {
    const QPoint target = menu.actionGeometry(action).center();
    for (int away = 10; away >= 0; --away) {
        const QPoint at = target - QPoint(away, 0);
        QMouseEvent move(QEvent::MouseMove, at, menu.mapToGlobal(at), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, target);
}

} // namespace sightline::test
