#pragma once

#include "viewport/Scene.h"
#include "viewport/render/BodyNode.h"

#include <map>
#include <set>

namespace sightline {

/// The meshes of one set of blocks, a drawable for each region. An edit remeshes the regions that it touches.
class BlocksNode {
public:
    BlocksNode(Qt3DRender::QEffect* effect, Qt3DCore::QEntity* root) : body_(effect, root) {}

    void show(const SceneBlocks& blocks, const std::vector<Color>& palette, const Vec3& origin, int rank);
    /// Keeps the meshes for the next `show`.
    void hide() { body_.setVisible(false); }

    /// In the blocks' own cells, and generous.
    const std::optional<CellBox>& bounds() const { return bounds_; }

private:
    struct Region {
        Drawable* drawable = nullptr;
        std::vector<MaterialIndex> materials;
    };

    /// Each by its lowest cell.
    std::set<Cell> staleRegions(const BlockStore& blocks, const std::vector<Color>& palette) const;
    void remesh(Cell lowest, const Mesh& mesh);

    BodyNode body_;
    BlockStore blocks_;
    std::vector<Color> palette_;
    std::map<Cell, Region> regions_;
    std::optional<CellBox> bounds_;
};

} // namespace sightline
