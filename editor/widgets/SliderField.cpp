#include "widgets/SliderField.h"

#include "widgets/Controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QUuid>

namespace sightline {
namespace {

constexpr int knobRadius = 7;

} // namespace

SliderField::SliderField(int lowest, int highest, const QString& name, const QString& toolTip)
    : QSlider(Qt::Horizontal) {
    setRange(lowest, highest);
    setMinimumHeight(2 * knobRadius + 2);
    describeControl(*this, name, toolTip);
    behaveAsField(*this);
    beginGesture();
    connect(this, &QSlider::valueChanged, this, &SliderField::edited);
}

void SliderField::display(int value) {
    const QSignalBlocker silence(this);
    setValue(value);
}

void SliderField::setTrack(const QList<QColor>& colors) {
    track_ = colors;
    update();
}

void SliderField::showNumber(double scale) {
    scale_ = scale;
}

int SliderField::travel() const {
    return width() - 2 * knobRadius -
           (scale_ ? fontMetrics().horizontalAdvance(QStringLiteral("-00.0")) + 2 : 0);
}

void SliderField::beginGesture() {
    gesture_ = QUuid::createUuid().toString();
}

void SliderField::mousePressEvent(QMouseEvent* event) {
    beginGesture();
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void SliderField::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setValue(
            QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - knobRadius, travel()));
    }
}

void SliderField::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void SliderField::focusInEvent(QFocusEvent* event) {
    beginGesture();
    QSlider::focusInEvent(event);
}

void SliderField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const double thickness = track_.isEmpty() ? 4 : 10;
    const QRectF track(knobRadius - 3, (height() - thickness) / 2, travel() + 6, thickness);
    QLinearGradient colors(track.topLeft(), track.topRight());
    for (int stop = 0; stop < track_.size(); ++stop) {
        colors.setColorAt(stop / static_cast<double>(track_.size() - 1), track_[stop]);
    }
    if (scale_) {
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, locale().toString(value() / *scale_));
    }
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(track_.isEmpty() ? palette().placeholderText() : QBrush(colors));
    painter.drawRoundedRect(track, thickness / 2, thickness / 2);
    const int along = QStyle::sliderPositionFromValue(minimum(), maximum(), value(), travel());
    painter.setPen(
        {palette().color(hasFocus() ? QPalette::Highlight : QPalette::WindowText), hasFocus() ? 2.0 : 1.0});
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(knobRadius + along, height() / 2.0), knobRadius - 1, knobRadius - 1);
}

} // namespace sightline
