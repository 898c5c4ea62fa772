#pragma once

#include <QByteArray>
#include <map>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace sightline {

/// Where a window and its docks stand. The settings keep that from one run to the next.
class WindowLayout {
public:
    explicit WindowLayout(QMainWindow& window) : window_(window) {}

    /// As a further tab. It goes there too when a stored layout does not know of it.
    void putBehind(QDockWidget& dock, QDockWidget& front);

    /// Once the window has its docks. Their present places are the ones that `reset` goes back to.
    void restore();
    /// Once the window is on screen at its real size.
    void settle();
    void store() const;
    void reset();

    /// The docks are put away for the start page, and all but the solver for the tutorial. They come back as
    /// they were.
    void follow(bool hasLevel);
    /// For a dock that is of use only at times. While it is offered it is never put away.
    void setOffered(QDockWidget& dock, bool isOffered);

private:
    enum class Showing : std::uint8_t { All, Solver, None };

    bool restoreDocks(const QByteArray& docks);
    void arrange(const QByteArray& docks);
    void putAway();
    void followOffers();
    void giveFirstSizes();

    QMainWindow& window_;
    std::vector<std::pair<QDockWidget*, QDockWidget*>>
        tabs_; ///< Each that began behind another, and that one.
    std::map<QDockWidget*, bool> offers_;
    QByteArray first_;
    bool needsFirstSizes_ = true; ///< They go by the size of the window, which `first_` was too early for.
    Showing showing_ = Showing::All;
    QByteArray putAway_; ///< Empty while all the docks show.
};

} // namespace sightline
