#include "viewport/render/BlocksNode.h"

#include "mesh/Mesher.h"

#include <QtConcurrentMap>

namespace sightline {
namespace {

/// Big enough for few draw calls, small enough to remesh within a frame.
constexpr int regionSize = 32;
/// A region's mesh depends on the cells this near to it.
constexpr int meshReach = 4;

Cell regionOf(Cell cell) {
    return {cell.x & -regionSize, cell.y & -regionSize, cell.z & -regionSize};
}

CellBox boxOfRegion(Cell lowest) {
    return {lowest, lowest + diagonal(regionSize - 1)};
}

/// The cells of the chunk whose blocks differ between the two.
std::optional<CellBox> changedPart(ChunkKey key, const BlockStore& before, const BlockStore& after) {
    const BlockChunk* was = before.chunk(key);
    const BlockChunk* is = after.chunk(key);
    std::optional<CellBox> changed;
    for (const BlockChunk* chunk : {was, is}) {
        if (chunk == nullptr) {
            continue;
        }
        chunk->forEachCell(key, [&](Cell cell) {
            if (was == nullptr || is == nullptr || was->blockAt(cell) != is->blockAt(cell)) {
                include(changed, {cell, cell});
            }
        });
    }
    return changed;
}

} // namespace

std::set<Cell> BlocksNode::staleRegions(const BlockStore& blocks, const std::vector<Color>& palette) const {
    std::set<Cell> stale;
    for (const ChunkKey key : blocks.chunksDifferingFrom(blocks_)) {
        const CellBox near = changedPart(key, blocks_, blocks).value().grown(meshReach);
        OffsetBox{{}, diagonal(1)}.forEach([&](Offset end) {
            const Cell region =
                regionOf({end.x == 0 ? near.min.x : near.max.x, end.y == 0 ? near.min.y : near.max.y,
                          end.z == 0 ? near.min.z : near.max.z});
            stale.insert(region);
        });
    }
    if (palette != palette_) {
        const auto isRecoloured = [&](MaterialIndex material) {
            return material >= std::min(palette.size(), palette_.size()) ||
                   palette[material] != palette_[material];
        };
        for (const auto& [lowest, region] : regions_) {
            if (std::ranges::any_of(region.materials, isRecoloured)) {
                stale.insert(lowest);
            }
        }
    }
    return stale;
}

void BlocksNode::remesh(Cell lowest, const Mesh& mesh) {
    Region& region = regions_[lowest];
    if (mesh.parts.empty()) {
        delete region.drawable;
        regions_.erase(lowest);
        return;
    }
    if (region.drawable == nullptr) {
        region.drawable = body_.addDrawable();
    }
    region.drawable->setMesh(mesh, palette_);
    region.materials.clear();
    std::ranges::transform(mesh.parts, std::back_inserter(region.materials), &MeshPart::material);
}

void BlocksNode::show(const SceneBlocks& blocks, const std::vector<Color>& palette, const Vec3& origin,
                      int rank) {
    const std::set<Cell> stale = staleRegions(blocks.blocks, palette);
    blocks_ = blocks.blocks;
    palette_ = palette;
    if (!stale.empty()) {
        const std::vector<Cell> regions(stale.begin(), stale.end());
        const auto meshes = QtConcurrent::blockingMapped<std::vector<Mesh>>(
            regions, [this](Cell lowest) { return meshRegion(blocks_, boxOfRegion(lowest)); });
        for (std::size_t index = 0; index < regions.size(); ++index) {
            remesh(regions[index], meshes[index]);
        }
        bounds_.reset();
        for (const auto& [lowest, region] : regions_) {
            include(bounds_, boxOfRegion(lowest).grown(meshReach));
        }
    }
    body_.setVisible(true);
    body_.place(blocks.matrix, origin, rank, blocks.tint);
    body_.uniforms().set(u"opacity"_qs, static_cast<float>(blocks.opacity));
}

} // namespace sightline
