#include "widgets/EdgeCube.h"

#include "view/Shading.h"

#include <QMouseEvent>
#include <QPainter>

#include <numbers>

namespace sightline {
namespace {

constexpr double edgeLength = 54;
constexpr double margin = 8;
constexpr double reach = 9;     ///< How near to an edge a click counts.
constexpr double endGap = 0.14; ///< Keeps edges apart at the corners; a far and a near one share the centre.

bool isAtTheBack(Edge edge) {
    return std::ranges::none_of(sidesOf(edge), isPositive);
}

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF run = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), run) / QPointF::dotProduct(run, run);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

} // namespace

EdgeCube::EdgeCube() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(qCeil(std::numbers::sqrt3 * edgeLength + 2 * margin), qCeil(2 * (edgeLength + margin)));
}

void EdgeCube::display(Cuts onAll, Cuts onAny) {
    onAll_ = onAll;
    onAny_ = onAny;
    describeCurrent();
}

/// `corner` is -1 or 1 on each axis.
QPointF EdgeCube::project(Offset corner) const {
    const QPointF fromCentre((corner.x - corner.z) * std::numbers::sqrt3 / 2,
                             (corner.x + corner.z) / 2.0 - corner.y);
    return QRectF(rect()).center() + fromCentre * edgeLength / 2;
}

QLineF EdgeCube::lineOf(Edge edge) const {
    const auto [first, second] = sidesOf(edge);
    const Offset middle = normalOf(first) + normalOf(second);
    const QLineF whole(project(middle - along(axisOf(edge))), project(middle + along(axisOf(edge))));
    return {whole.pointAt(endGap), whole.pointAt(1 - endGap)};
}

std::optional<Edge> EdgeCube::edgeAt(QPointF point) const {
    const auto distance = [&](Edge edge) { return distanceTo(lineOf(edge), point); };
    const Edge nearest = std::ranges::min(allEdges, {}, distance);
    return distance(nearest) <= reach ? std::optional(nearest) : std::nullopt;
}

void EdgeCube::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Axis axis : allAxes) {
        paintSide(painter, sideOf(axis, true));
    }
    for (const Edge edge : allEdges) {
        paintEdge(painter, edge);
    }
}

void EdgeCube::paintSide(QPainter& painter, Side side) const {
    const Offset centre = normalOf(side);
    const Offset u = along(nextAxis(axisOf(side), 1));
    const Offset v = along(nextAxis(axisOf(side), 2));
    const QColor lit = palette().color(QPalette::Light);
    const float shade =
        (1 + shadeOf(side).g) / 2; // Half as deep as in the level, so that the edges stand out.
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgbF(lit.redF() * shade, lit.greenF() * shade, lit.blueF() * shade));
    painter.drawPolygon(QPolygonF({project(centre + u + v), project(centre + u - v), project(centre - u - v),
                                   project(centre - u + v)}));
}

void EdgeCube::paintEdge(QPainter& painter, Edge edge) const {
    const QLineF line = lineOf(edge);
    const auto stroke = [&](const QLineF& part, QColor color, float opacity, double width,
                            Qt::PenStyle style) {
        color.setAlphaF(opacity);
        painter.setPen(QPen(color, width, style, Qt::RoundCap));
        painter.drawLine(part);
    };
    const QColor accent = palette().color(QPalette::Highlight);
    const bool isFaint = isAtTheBack(edge);
    if (hovered_ == edge || (hasFocus() && current_ == edge)) {
        stroke(line, accent, 0.3F, 13, Qt::SolidLine);
    }
    if (!onAll_.contains(edge)) {
        stroke(line, palette().color(QPalette::Text), isFaint ? 0.4F : 0.85F, 1.4,
               isFaint ? Qt::DashLine : Qt::SolidLine);
    }
    if (onAny_.contains(edge)) {
        const QLineF rounded = onAll_.contains(edge) ? line : QLineF(line.p1(), line.center());
        stroke(rounded, accent, isFaint ? 0.55F : 1.0F, 6, Qt::SolidLine);
    }
}

void EdgeCube::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = edgeAt(event->position());
    update();
}

void EdgeCube::mousePressEvent(QMouseEvent* event) {
    if (const auto edge = edgeAt(event->position()); edge && event->button() == Qt::LeftButton) {
        current_ = *edge;
        emit edited(current_, !onAll_.contains(current_));
    }
}

void EdgeCube::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void EdgeCube::keyPressEvent(QKeyEvent* event) {
    const auto advance = [this](std::size_t steps) {
        current_ = allEdges[(static_cast<std::size_t>(current_) + steps) % allEdges.size()];
        describeCurrent();
    };
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
        advance(1);
        break;
    case Qt::Key_Left:
    case Qt::Key_Up:
        advance(allEdges.size() - 1);
        break;
    case Qt::Key_Space:
        emit edited(current_, !onAll_.contains(current_));
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void EdgeCube::describeCurrent() {
    const auto [first, second] = sidesOf(current_);
    const QString sentence = onAll_.contains(current_)   ? tr("The edge between %1 and %2 is rounded.")
                             : onAny_.contains(current_) ? tr("The edge between %1 and %2 is mixed.")
                                                         : tr("The edge between %1 and %2 is sharp.");
    setAccessibleDescription(
        sentence.arg(QString::fromStdString(nameOf(first)), QString::fromStdString(nameOf(second))));
    update();
}

} // namespace sightline
