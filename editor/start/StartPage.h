#pragma once

#include <QScrollArea>

namespace sightline {

class Actions;
class FileCommands;
class LevelShelf;

/// What the window shows while no level is open: ways to begin, the recent files and the samples.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(Actions& actions, FileCommands& files);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* projectsHeading_;
    LevelShelf* projects_;
    QWidget* recentHeading_;
    LevelShelf* recent_;
    LevelShelf* samples_;
};

} // namespace sightline
