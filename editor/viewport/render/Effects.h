#pragma once

#include "viewport/render/Drawable.h"

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QRenderPassFilter>

namespace sightline {

/// The parts of a frame.
enum class Pass : std::uint8_t {
    Sky,
    Solid,
    SolidAmongMirrors, ///< Apart, because a shader that may discard is slower even when it does not.
    SeeThrough,
    Marks,
    OnTop,
    // These cover the view, and `Canvas` puts them among the others.
    Mist,
    Water,
    Gather,
    Spread,
    Halo,
    Copy,
    Resolve,
    Nothing,
};

/// A branch of a frame graph that draws what belongs to the pass.
Qt3DRender::QRenderPassFilter* addPass(Qt3DRender::QFrameGraphNode* parent, Pass pass);

/// A driver compiles a shader when it first draws with it, and anew for other render states or vertices. This
/// effect has those of one pass, but is drawn in any frame.
struct Rehearsal {
    Qt3DRender::QEffect* effect = nullptr;
    Drawable::Kind kind = Drawable::Kind::Mesh;
};

/// The shaders and their render states. Each renderer needs its own, which `owner` keeps.
struct Effects {
    explicit Effects(Qt3DCore::QNode* owner);

    Qt3DRender::QEffect* sky;
    Qt3DRender::QEffect* screen; ///< For all the passes that cover the view.
    Qt3DRender::QEffect* blocks;
    Qt3DRender::QEffect* props;
    Qt3DRender::QEffect* ghost;
    Qt3DRender::QEffect* glass;
    Qt3DRender::QEffect* mirrorBack;
    Qt3DRender::QEffect* marks;
    Qt3DRender::QEffect* onTop;
    /// Takes up the glyphs that labels have added since the last call.
    std::function<void()> followAtlas;
    /// One for each way of drawing, and the likeliest to be needed last.
    std::vector<Rehearsal> rehearsals;
};

} // namespace sightline
