#pragma once

#include <QTreeView>

namespace sightline {

/// A view of an `OutlineModel`, or of a proxy for one. A click on an eye or a lock flips it and leaves the
/// selection alone.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    explicit OutlineView(QAbstractItemModel& model);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool flipSwitchAt(const QMouseEvent& event);

    bool isOnSwitch_ = false; ///< From the press to the release.
};

} // namespace sightline
