#pragma once

#include "viewport/render/Effects.h"
#include "viewport/render/Target.h"
#include "viewport/render/Uniforms.h"

#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.8 has no header with the name of the class.

namespace sightline {

/// What lies over a frame's blocks.
struct AirLayers {
    // The shares of the view, from below, that they reach.
    double mistTop = 0;
    double waterTop = 0;
    double haloRadius = 0; ///< As a share of the view's height. Zero for none.

    /// Whether any is made from what has been drawn.
    bool readsPicture() const { return waterTop > 0 || haloRadius > 0; }
};

/// The part of a frame graph that lays the air between the level and its marks. A frame goes straight to its
/// surface, unless it has to be read back or multisampled: then it is drawn into textures, and copied last.
class Canvas {
public:
    explicit Canvas(Qt3DRender::QFrameGraphNode* parent);

    /// For the passes under the air.
    Qt3DRender::QFrameGraphNode* below() const { return below_; }
    Qt3DRender::QFrameGraphNode* above() const { return above_; }

    /// `size` is in the surface's own pixels.
    void update(QSize size, const AirLayers& layers, bool isMultisampled);

private:
    /// A pass that covers the view, and can be left out.
    struct Step {
        Step(Qt3DRender::QFrameGraphNode* parent, Pass pass, const Target* into = nullptr);

        Qt3DRender::QSubtreeEnabler* enabler;
        Uniforms<Qt3DRender::QRenderPassFilter> uniforms;
    };

    void updateHaloes(QSize size, double radius);

    Target plain_;
    Target multisampled_;
    Target drawn_; ///< The level alone, at half the size.
    Target light_;
    Target halfSpread_;
    // In the order of the frame.
    Qt3DRender::QRenderTargetSelector* selector_;
    Qt3DRender::QFrameGraphNode* below_ = new Qt3DRender::QFrameGraphNode(selector_);
    Step mist_{selector_, Pass::Mist};
    Step copy_{selector_, Pass::Copy, &drawn_};
    Step resolve_{selector_, Pass::Resolve, &drawn_};
    Step gather_{selector_, Pass::Gather, &light_};
    Step spreadAcross_{selector_, Pass::Spread, &halfSpread_};
    Step spreadUp_{selector_, Pass::Spread, &light_};
    Step water_{selector_, Pass::Water};
    Step halo_{selector_, Pass::Halo};
    Qt3DRender::QFrameGraphNode* above_ = new Qt3DRender::QFrameGraphNode(selector_);
    Step lastCopy_;
    Step lastResolve_;
};

} // namespace sightline
