#pragma once

#include "window/MainWindow.h"

#include <QDialog>
#include <QTest>

namespace sightline::test {

/// Real mouse events for a viewport, aimed at points of the level.
class Hand {
public:
    explicit Hand(Viewport& view) : view_(view) {}

    QPoint pixelOf(const Vec3& point) const;
    void hover(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    void press(const Vec3& point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    /// Goes there in several moves, with whatever button is down.
    void moveTo(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::KeyboardModifiers modifiers = {});
    void click(const Vec3& point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void drag(const Vec3& from, const Vec3& to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void doubleClick(const Vec3& point);
    void scroll(const Vec3& point, int notches);

private:
    void sendMove(QPoint position, Qt::KeyboardModifiers modifiers);

    Viewport& view_;
    QPoint position_;
    Qt::MouseButton down_ = Qt::NoButton;
};

/// Someone at the real main window, with fresh settings.
class Designer {
public:
    /// The view is wide enough for cells within about 8 of the origin.
    explicit Designer(const std::optional<Level>& level = {});

    MainWindow& window() { return *window_; }
    EditorView& view() { return *window_->currentView(); }
    Hand hand() { return Hand(view()); }
    OpenLevel& open() { return *window_->workspace().current(); }
    Document& document() { return open().document; }
    const Level& level() { return document().level(); }
    /// The piece of that id, which must exist.
    const Piece& piece(std::string_view id) { return level().pieces.at(level().find(id).value()); }

    /// Gives the viewport the focus, as a click on the window would.
    void activate();
    /// This and `choose` wait for any save or export that they start.
    void press(QKeyCombination keys);
    /// Chooses the action from the menu bar's menus, where it must be.
    void choose(const QString& id);
    void waitForWrites();
    /// Clicks the count in the status bar, for the Problems panel and its neighbours.
    void openProblems();
    /// All that the bar of alerts says.
    QString alerts();
    /// Clicks that button in the bar.
    void answerAlert(const QString& button);
    /// The control that is showing under that accessible name, or null.
    QWidget* control(const QString& name);
    /// Waits for the next frame first.
    QString text(const QString& labelName);

    /// Answers the next modal dialog, once it is up.
    void onNextDialog(std::function<void(QDialog&)> answer);
    /// Presses the key in the next menu that pops up.
    void onNextMenuPress(Qt::Key key);
    /// `then` answers the dialog that follows, if one is expected.
    void onNextDialogType(const QString& path, std::function<void(QDialog&)> then = {});

private:
    std::unique_ptr<MainWindow> window_;
};

inline Vec3 topOf(Cell cell) {
    return centreOf(cell) + Vec3(0, 0.5, 0);
}

/// The middle of the grid's square on which the cell stands.
inline Vec3 under(Cell cell) {
    return centreOf(cell) - Vec3(0, 0.5, 0);
}

} // namespace sightline::test
