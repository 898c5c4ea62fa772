#include "gltf/GltfFormat.h"

#include "gltf/SceneBuilder.h"

namespace sightline {
namespace {

FormatInfo infoOf(GltfFormat::Container container) {
    if (container == GltfFormat::Container::Binary) {
        return {.id = "glb", .name = "Binary glTF", .extensions = {"glb"}, .writes = true};
    }
    return {.id = "gltf", .name = "glTF", .extensions = {"gltf"}, .writes = true};
}

} // namespace

GltfFormat::GltfFormat(Container container) : Format(infoOf(container)), container_(container) {}

WriteResult GltfFormat::write(const Level& level, const QString& /*baseName*/) const {
    gltf::Asset asset = gltf::buildScene(level);
    return {container_ == Container::Binary ? gltf::toGlb(std::move(asset)) : gltf::toGltf(std::move(asset))};
}

} // namespace sightline
