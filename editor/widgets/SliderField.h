#pragma once

#include <QSlider>
#include <optional>

namespace sightline {

/// A slider that goes straight to where it is pressed. It reports through `edited`.
class SliderField : public QSlider {
    Q_OBJECT

public:
    SliderField(int lowest, int highest, const QString& name, const QString& toolTip);

    void display(int value);
    /// Paints its track with these colours, from left to right.
    void setTrack(const QList<QColor>& colors);
    /// Writes its value over `scale` beside the track.
    void showNumber(double scale);
    /// The same for the values of one drag or one run of keys, so that they make one undo step.
    const QString& gesture() const { return gesture_; }

signals:
    void edited(int value);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void beginGesture();
    /// How far the knob can go.
    int travel() const;

    std::optional<double> scale_;
    QList<QColor> track_;
    QString gesture_;
};

} // namespace sightline
