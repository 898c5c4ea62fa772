#include "window/WindowLayout.h"

#include "manual/Tutorial.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

const QString geometryKey = u"window/geometry"_s;
const QString docksKey = u"window/docks"_s;

// Qt takes a damaged state at its word, and may lay the window out by any number in it.
void storeState(const QString& key, const QByteArray& state) {
    QSettings settings;
    settings.setValue(key, state);
    settings.setValue(key + u"Sum"_s, qChecksum(state));
}

QByteArray storedState(const QString& key) {
    const QSettings settings;
    const QByteArray state = settings.value(key).toByteArray();
    return settings.value(key + u"Sum"_s).toUInt() == qChecksum(state) ? state : QByteArray();
}

/// A state has each dock's name as a stream writes it.
bool knowsOf(const QByteArray& state, const QDockWidget& dock) {
    QByteArray name;
    QDataStream out(&name, QIODevice::WriteOnly);
    out << dock.objectName();
    return state.contains(name);
}

} // namespace

void WindowLayout::putBehind(QDockWidget& dock, QDockWidget& front) {
    tabs_.emplace_back(&dock, &front);
    window_.tabifyDockWidget(&front, &dock);
    front.raise();
}

void WindowLayout::setOffered(QDockWidget& dock, bool isOffered) {
    offers_[&dock] = isOffered;
    followOffers();
}

void WindowLayout::followOffers() {
    for (const auto& [dock, isWanted] : offers_) {
        const bool isOffered = isWanted && showing_ != Showing::Solver;
        dock->toggleViewAction()->setEnabled(isOffered);
        const bool appears = isOffered && dock->isHidden();
        dock->setVisible(isOffered);
        if (appears) {
            dock->raise();
        }
    }
}

void WindowLayout::restore() {
    first_ = window_.saveState();
    if (!window_.restoreGeometry(storedState(geometryKey))) {
        window_.resize(window_.screen()->availableSize() * 0.85);
        window_.setWindowState(Qt::WindowMaximized);
    }
    needsFirstSizes_ = storedState(docksKey).isEmpty();
    arrange(storedState(docksKey));
}

void WindowLayout::reset() {
    needsFirstSizes_ = true;
    arrange(first_);
}

/// At 1280 x 720 they leave the view more than half of the window.
void WindowLayout::giveFirstSizes() {
    if (!needsFirstSizes_ || showing_ != Showing::All || !window_.isVisible()) {
        return;
    }
    needsFirstSizes_ = false;
    const auto dock = [this](const QString& name) { return window_.findChild<QDockWidget*>(name); };
    const int line = window_.fontMetrics().height();
    const int side = std::clamp(window_.width() / 6, 14 * line, 20 * line);
    window_.resizeDocks({dock(u"outliner"_s), dock(u"properties"_s)}, {side, side + 2 * line},
                        Qt::Horizontal);
    window_.resizeDocks({dock(u"outliner"_s), dock(u"materials"_s), dock(u"properties"_s), dock(u"solver"_s)},
                        {3 * window_.height() / 5, 2 * window_.height() / 5, 3 * window_.height() / 5,
                         2 * window_.height() / 5},
                        Qt::Vertical);
    window_.layout()->activate();
}

void WindowLayout::settle() {
    // Without a window manager, asking to be maximised does nothing.
    const QRect screen = window_.screen()->availableGeometry();
    if (window_.isMaximized() &&
        (window_.width() < screen.width() * 0.9 || window_.height() < screen.height() * 0.9)) {
        window_.setGeometry(screen);
    }
    // The docks were fitted to the window's size before it was maximised.
    needsFirstSizes_ = storedState(docksKey).isEmpty();
    arrange(storedState(docksKey));
}

void WindowLayout::store() const {
    storeState(geometryKey, window_.saveGeometry());
    // Docks that have never shown have no sizes worth keeping.
    storeState(docksKey, needsFirstSizes_     ? QByteArray()
                         : putAway_.isEmpty() ? window_.saveState()
                                              : putAway_);
}

bool WindowLayout::restoreDocks(const QByteArray& docks) {
    const bool isRestored = !docks.isEmpty() && window_.restoreState(docks);
    for (const auto& [dock, front] : tabs_) {
        if (isRestored && !knowsOf(docks, *dock) && !front->isFloating()) {
            window_.tabifyDockWidget(front, dock);
            front->raise();
        }
    }
    giveFirstSizes();
    followOffers();
    return isRestored;
}

void WindowLayout::arrange(const QByteArray& docks) {
    if (showing_ == Showing::All) {
        restoreDocks(docks);
    } else if (!docks.isEmpty()) {
        putAway_ = docks;
    }
}

void WindowLayout::follow(bool hasLevel) {
    const Showing wanted = !hasLevel                        ? Showing::None
                           : tutorialOf(window_) != nullptr ? Showing::Solver
                                                            : Showing::All;
    const Showing before = std::exchange(showing_, wanted);
    if (before == wanted) {
        return;
    }
    if (before == Showing::All) {
        putAway_ = window_.saveState();
    }
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        dock->toggleViewAction()->setEnabled(hasLevel);
    }
    if (wanted != Showing::All) {
        putAway();
    } else if (!restoreDocks(std::exchange(putAway_, {}))) {
        reset();
    }
}

void WindowLayout::putAway() {
    QDockWidget* tutorial = tutorialOf(window_);
    auto* solver = window_.findChild<QDockWidget*>(u"solver"_s);
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        dock->setVisible(dock == tutorial || (dock == solver && showing_ == Showing::Solver));
    }
    followOffers();
    if (showing_ == Showing::Solver && !tutorial->isFloating()) {
        // Under the tutorial, until the layout that was put away comes back.
        solver->setFloating(false);
        window_.addDockWidget(Qt::RightDockWidgetArea, solver, Qt::Vertical);
        window_.resizeDocks({tutorial, solver}, {window_.height(), 1}, Qt::Vertical);
        widenTutorial(window_, *tutorial);
    }
}

} // namespace sightline
