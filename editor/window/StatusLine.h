#pragma once

#include "view/EditorView.h"

#include <QLabel>
#include <QStatusBar>

namespace sightline {

/// Says what the mouse does now, or why it cannot; a notice takes that place for a while.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    void showStatus(const ViewStatus& status);
    void showNotice(const QString& text);

private:
    void refresh();

    QLabel* line_;
    QLabel* detail_;
    ViewStatus status_;
    QString notice_;
    QTimer noticeTimer_;
};

} // namespace sightline
