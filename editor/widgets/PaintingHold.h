#pragma once

#include <QTimer>
#include <QWidget>

namespace sightline {

/// Keeps a panel from painting for a moment when it begins to wait for an answer, so that a quick one follows
/// the old without a flash between them. Further edits do not prolong the wait.
class PaintingHold {
public:
    explicit PaintingHold(QWidget& panel) : panel_(panel) {
        timer_.setSingleShot(true);
        timer_.setInterval(std::chrono::milliseconds(100));
        QObject::connect(&timer_, &QTimer::timeout, &panel, [&panel] { panel.setUpdatesEnabled(true); });
    }

    void setWaiting(bool isWaiting) {
        const bool wasWaiting = std::exchange(isWaiting_, isWaiting);
        if (!isWaiting) {
            panel_.setUpdatesEnabled(true);
        } else if (!wasWaiting) {
            panel_.setUpdatesEnabled(false);
            timer_.start();
        }
    }

private:
    QWidget& panel_;
    QTimer timer_;
    bool isWaiting_ = false;
};

} // namespace sightline
