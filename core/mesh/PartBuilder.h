#pragma once

#include "mesh/Mesh.h"
#include "shape/Shape.h"

#include <unordered_map>

namespace sightline {

/// Collects the triangles of one material, and stores equal vertices once.
class PartBuilder {
public:
    std::uint32_t addVertex(const SurfacePoint& point) {
        const Vertex vertex{glm::vec3(point.position), glm::vec3(point.normal)};
        const auto [entry, isNew] = known_.try_emplace(vertex, static_cast<std::uint32_t>(known_.size()));
        if (isNew) {
            part_.vertices.push_back(vertex);
        }
        return entry->second;
    }

    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        part_.indices.insert(part_.indices.end(), {a, b, c});
    }

    MeshPart toPart(MaterialIndex material) && {
        part_.material = material;
        return std::move(part_);
    }

private:
    struct PositionHash {
        std::size_t operator()(const Vertex& vertex) const noexcept {
            return std::hash<Cell>{}(cellAt(Vec3(vertex.position) * 1024.0));
        }
    };

    MeshPart part_;
    std::unordered_map<Vertex, std::uint32_t, PositionHash> known_;
};

} // namespace sightline
