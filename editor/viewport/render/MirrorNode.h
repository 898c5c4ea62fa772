#pragma once

#include "viewport/Scene.h"
#include "viewport/render/BodyNode.h"
#include "viewport/render/Effects.h"

namespace sightline {

/// A mirror's glass and its back.
class MirrorNode {
public:
    MirrorNode(const Effects& effects, Qt3DCore::QEntity* root);

    void show(const SceneMirror& mirror, const Vec3& origin);

private:
    struct Face {
        BodyNode body;
        bool isFront = true;
        Drawable* drawable = body.addDrawable();
    };

    std::array<Face, 2> faces_;
    Vec3 size_{0.0};
};

} // namespace sightline
