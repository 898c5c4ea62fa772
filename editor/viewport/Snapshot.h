#pragma once

#include "viewport/Scene.h"

#include <QImage>

class QOffscreenSurface;

namespace sightline {

class SceneRenderer;

/// Draws scenes without a window, exactly as a viewport would. It still needs a display.
class Snapshot {
public:
    Snapshot();
    ~Snapshot();
    Q_DISABLE_COPY_MOVE(Snapshot)

    /// As big as the camera's view. Null if the system cannot draw it.
    QImage take(const Scene& scene, const Camera& camera);

private:
    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<SceneRenderer> renderer_;
};

} // namespace sightline
