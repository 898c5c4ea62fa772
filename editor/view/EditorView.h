#pragma once

#include "tools/Toolbox.h"
#include "view/Navigation.h"
#include "viewport/Viewport.h"

namespace sightline {

/// What the status bar says about the mouse. All of it is plain text.
struct ViewStatus {
    QString hint;
    QString objection;
    QString detail;
};

/// One view of a level that is being edited. It hands the mouse to the camera or to the tool in hand.
class EditorView : public Viewport {
    Q_OBJECT

public:
    EditorView(Workspace& workspace, OpenLevel& level, Toolbox& toolbox);
    ~EditorView() override;

    /// Keeps the points in view as the window settles on its size, until the designer takes over.
    void frame(std::vector<Vec3> points);
    void frameAll();
    /// For any other move of the camera.
    void moveCamera(const Camera& camera);

    /// False if there was no drag.
    bool cancelDrag();

signals:
    void statusChanged(const sightline::ViewStatus& status);

protected:
    Scene makeScene() override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    ToolContext context() const;
    Pointer pointer() const;
    void track(const QSinglePointEvent& event);
    void trackKey(QKeyEvent& event);
    void pointerChanged();

    Workspace& workspace_;
    OpenLevel& level_;
    Toolbox& toolbox_;

    std::optional<Vec2> position_; ///< None while the mouse is elsewhere.
    Qt::KeyboardModifiers modifiers_;
    bool spaceHeld_ = false;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::unique_ptr<Drag> drag_;
    std::optional<CameraDrag> cameraDrag_;
    std::vector<Vec3> framed_;
    std::vector<std::shared_ptr<const Overlay>> routeMarks_; ///< Empty when out of date.
};

} // namespace sightline
