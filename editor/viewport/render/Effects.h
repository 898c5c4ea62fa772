#pragma once

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

namespace sightline {

/// The parts of a frame, in the order in which they are drawn.
enum class Pass : std::uint8_t {
    Sky,
    Solid,
    SolidAmongMirrors, ///< Apart, because a shader that may discard is slower even when it does not.
    SeeThrough,
    Marks,
    OnTop,
};

Qt3DRender::QFilterKey* filterKeyOf(Pass pass);

/// The shaders and their render states. Each renderer needs its own, which `owner` keeps.
struct Effects {
    explicit Effects(Qt3DCore::QNode* owner);

    Qt3DRender::QEffect* sky;
    Qt3DRender::QEffect* blocks;
    Qt3DRender::QEffect* ghost;
    Qt3DRender::QEffect* glass;
    Qt3DRender::QEffect* mirrorBack;
    Qt3DRender::QEffect* marks;
    Qt3DRender::QEffect* onTop;
};

} // namespace sightline
