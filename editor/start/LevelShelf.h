#pragma once

#include "solving/BackgroundTask.h"

#include <QFileInfo>
#include <QListWidget>

namespace sightline {

/// Level files side by side, each under a thumbnail that is drawn in the background. It is as high as its
/// rows.
class LevelShelf : public QListWidget {
    Q_OBJECT

public:
    enum class Caption : std::uint8_t { FileName, Name, NameAndHint };

    explicit LevelShelf(Caption caption);
    void display(const QFileInfoList& files);

signals:
    void chosen(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fitHeight();

    Caption caption_;
    BackgroundTask drawing_;
};

} // namespace sightline
