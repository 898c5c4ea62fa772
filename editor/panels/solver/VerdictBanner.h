#pragma once

#include "panels/solver/Summary.h"

#include <QIcon>
#include <QWidget>

class QLabel;

namespace sightline {

/// A summary's icon, headline and detail, on a wash of its tone.
class VerdictBanner : public QWidget {
    Q_OBJECT

public:
    /// `name` is the headline's object name.
    explicit VerdictBanner(const QString& name);
    void display(const Summary& summary);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();
    QLabel* headline_;
    QLabel* detail_;
    QIcon icon_;
    Summary::Tone tone_ = Summary::Tone::Neutral;
};

} // namespace sightline
