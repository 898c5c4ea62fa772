#include "editor/support/Designer.h"

#include "edit/NewThings.h"
#include "editor/support/PanelBench.h"
#include "view/RayMath.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

namespace sightline::test {

QPoint Hand::pixelOf(const Vec3& point) const {
    const Vec2 position = view_.camera().project(point);
    return QPointF(position.x, position.y).toPoint();
}

void Hand::sendMove(QPoint position, Qt::KeyboardModifiers modifiers) {
    position_ = position;
    QMouseEvent event(QEvent::MouseMove, position, view_.mapToGlobal(position), Qt::NoButton, down_,
                      modifiers);
    QApplication::sendEvent(&view_, &event);
}

void Hand::hover(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    sendMove(pixelOf(point), modifiers);
}

void Hand::press(const Vec3& point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    hover(point, modifiers);
    down_ = button;
    QTest::mousePress(&view_, button, modifiers, position_);
}

void Hand::moveTo(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    constexpr int moves = 6;
    const QPoint from = position_;
    const QPoint to = pixelOf(point);
    for (int move = 1; move <= moves; ++move) {
        sendMove(from + (to - from) * move / moves, modifiers);
    }
}

void Hand::release(Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(&view_, std::exchange(down_, Qt::NoButton), modifiers, position_);
}

void Hand::click(const Vec3& point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(point, button, modifiers);
    release(modifiers);
}

void Hand::drag(const Vec3& from, const Vec3& to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(from, button, modifiers);
    moveTo(to, modifiers);
    release(modifiers);
}

void Hand::doubleClick(const Vec3& point) {
    click(point);
    QTest::mouseDClick(&view_, Qt::LeftButton, {}, position_);
    QTest::mouseRelease(&view_, Qt::LeftButton, {}, position_);
}

void Hand::scroll(const Vec3& point, int notches) {
    const QPoint position = pixelOf(point);
    QWheelEvent event(position, view_.mapToGlobal(position), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, down_, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view_, &event);
}

Designer::Designer(const std::optional<Level>& level) {
    QSettings().clear();
    window_ = std::make_unique<MainWindow>();
    window_->workspace().open(level.value_or(newLevel(Walking::Auto)));
    window_->show();
    activate();
    QTRY_COMPARE(window_->size(), window_->screen()->availableSize());
    const auto corners = cornersOf({{-7, -1, -7}, {7, 3, 7}});
    view().frame({corners.begin(), corners.end()});
}

void Designer::activate() {
    QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    view().setFocus();
}

void Designer::press(QKeyCombination keys) {
    if (!window_->isActiveWindow()) {
        activate();
    }
    QTest::keyClick(&view(), keys.key(), keys.keyboardModifiers());
    waitForWrites();
}

void Designer::waitForWrites() {
    QTRY_VERIFY_WITH_TIMEOUT(!window_->workspace().input().isHolding() && !window_->files().writes().isBusy(),
                             60'000);
}

void Designer::openProblems() {
    QTest::mouseClick(control("Show Problems"), Qt::LeftButton);
    QTRY_VERIFY(control("Problems") != nullptr);
}

QString Designer::alerts() {
    QStringList texts;
    for (const QLabel* label : window_->findChildren<QLabel*>("alertText")) {
        if (label->isVisible()) {
            texts << label->text();
        }
    }
    return texts.join('\n');
}

void Designer::answerAlert(const QString& button) {
    for (QPushButton* each : window_->findChild<QWidget*>("alertBar")->findChildren<QPushButton*>()) {
        if (each->isVisible() && each->text() == button) {
            QTest::mouseClick(each, Qt::LeftButton);
            waitForWrites();
            return;
        }
    }
    QFAIL(qPrintable("No alert has the button " + button));
}

QWidget* Designer::control(const QString& name) {
    return shownControl(*window_, name);
}

void Designer::choose(const QString& id) {
    for (const QMenu* menu : window_->menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->objectName() == id) {
                QVERIFY2(action->isEnabled(), qPrintable(id));
                action->trigger();
                waitForWrites();
                return;
            }
        }
    }
    QFAIL(qPrintable(id + " is in no menu"));
}

QString Designer::text(const QString& labelName) {
    QTest::qWait(1);
    return window_->findChild<QLabel*>(labelName)->text();
}

void Designer::onNextDialog(std::function<void(QDialog&)> answer) {
    auto* watch = new QTimer(window_.get());
    QObject::connect(watch, &QTimer::timeout, [watch, answer = std::move(answer)] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && dialog->objectName() != "waitDialog") {
            watch->stop();
            answer(*dialog);
        }
    });
    watch->start(10);
}

void Designer::onNextMenuPress(Qt::Key key) {
    QTimer::singleShot(0, window_.get(), [key] {
        if (QWidget* menu = QApplication::activePopupWidget()) {
            QTest::keyClick(menu, key);
        }
    });
}

void Designer::onNextDialogType(const QString& path, std::function<void(QDialog&)> then) {
    onNextDialog([this, path, then = std::move(then)](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(path); // Typing would open the completer, which takes the Return key.
        dialog.accept();
        if (then) {
            onNextDialog(then);
        }
    });
}

} // namespace sightline::test
