#pragma once

#include "play/PlayView.h"

#include <QLabel>

namespace sightline {

/// The play-test window. It plays a snapshot, so nothing in it can change a document.
class PlayWindow : public QWidget {
    Q_OBJECT

public:
    /// `title` is for a level without a name.
    PlayWindow(const Level& level, const QString& title, QWidget* parent = nullptr);

    PlayView& view() const { return *view_; }

private:
    void showProgress();
    QString message() const;

    PlayView* view_;
    QLabel* progress_;
    QLabel* message_;
};

} // namespace sightline
