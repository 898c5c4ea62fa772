#pragma once

#include "grid/Cuts.h"

#include <QWidget>

#include <optional>

namespace sightline {

/// A block's twelve edges on a cube that is drawn as the player sees it. A click rounds or sharpens one; so
/// does Space, on the edge that the arrow keys have chosen.
class EdgeCube : public QWidget {
    Q_OBJECT

public:
    EdgeCube();

    /// The edges that are rounded on every block, and those that are on any.
    void display(Cuts onAll, Cuts onAny);

    /// Where the edge is drawn.
    QLineF lineOf(Edge edge) const;

signals:
    void edited(sightline::Edge edge, bool rounded);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF project(Offset corner) const;
    std::optional<Edge> edgeAt(QPointF point) const;
    void paintSide(QPainter& painter, Side side) const;
    void paintEdge(QPainter& painter, Edge edge) const;
    void describeCurrent();

    Cuts onAll_;
    Cuts onAny_;
    Edge current_{};
    std::optional<Edge> hovered_;
};

} // namespace sightline
