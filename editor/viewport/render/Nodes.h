#pragma once

#include <Qt3DCore/QNode>

namespace sightline {

/// Hands a finished node to its parent. In a running scene, give no parent to a constructor: Qt3D 6.4 then
/// registers the node later, and can miss the children that it gets in between.
template <typename Node>
Node* adopt(Qt3DCore::QNode* parent, Node* node) {
    node->setParent(parent);
    return node;
}

} // namespace sightline
