#pragma once

#include "viewport/Scene.h"

#include <QImage>

namespace sightline {

/// Draws scenes with Qt3D, one frame per call and nothing in between. The surface must outlive it.
class SceneRenderer {
public:
    /// `surface` is a `QWindow` or a `QOffscreenSurface`.
    explicit SceneRenderer(QObject& surface);
    ~SceneRenderer();
    Q_DISABLE_COPY_MOVE(SceneRenderer)

    void draw(const Scene& scene, const Camera& camera);
    /// For an offscreen surface.
    QImage capture(const Scene& scene, const Camera& camera);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace sightline
