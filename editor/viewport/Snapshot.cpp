#include "viewport/Snapshot.h"

#include "viewport/Graphics.h"
#include "viewport/render/SceneRenderer.h"

#include <QOffscreenSurface>

namespace sightline {

Snapshot::Snapshot() {
    if (viewportFormat()) {
        surface_ = std::make_unique<QOffscreenSurface>();
        surface_->setFormat(*viewportFormat());
        surface_->create();
        renderer_ = std::make_unique<SceneRenderer>(*surface_);
    }
}

Snapshot::~Snapshot() = default;

QImage Snapshot::take(const Scene& scene, const Camera& camera) {
    return renderer_ ? renderer_->capture(scene, camera) : QImage();
}

} // namespace sightline
