#include "gltf/Geometry.h"

#include <bit>
#include <limits>
#include <span>

namespace sightline::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF buffers are little-endian");

struct TexturedVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

struct TexturedPart {
    std::vector<TexturedVertex> vertices;
    std::vector<std::uint32_t> indices;
};

Side sideNearest(const Vec3& direction) {
    return std::ranges::max(allSides, {},
                            [&](Side side) { return glm::dot(direction, toVec3(normalOf(side))); });
}

/// Seen from outside, u runs to the right and v downward, so a texture stands upright on every wall.
glm::dvec2 project(const Vec3& point, Side side) {
    const Vec3 down = axisOf(side) == Axis::Y ? Vec3(0, 0, 1) : Vec3(0, -1, 0);
    const Vec3 right = glm::cross(toVec3(normalOf(side)), down);
    return {glm::dot(point, right), glm::dot(point, down)};
}

/// Projects each triangle from the side that it faces most. Where that changes on a curve, vertices split.
TexturedPart textured(const MeshPart& part, const MeshSpace& space) {
    TexturedPart result;
    std::vector<std::array<std::optional<std::uint32_t>, allSides.size()>> copies(part.vertices.size());
    for (std::size_t first = 0; first < part.indices.size(); first += 3) {
        const auto triangle = std::span(part.indices).subspan(first, 3);
        const Side side = sideNearest(part.vertices[triangle[0]].normal + part.vertices[triangle[1]].normal +
                                      part.vertices[triangle[2]].normal);
        for (const std::uint32_t index : triangle) {
            auto& copy = copies[index][static_cast<std::size_t>(side)];
            if (!copy) {
                const Vertex& vertex = part.vertices[index];
                const Vec3 position = vertex.position;
                copy = static_cast<std::uint32_t>(result.vertices.size());
                result.vertices.push_back({(position - space.origin) * space.cellSize, vertex.normal,
                                           project(position, side) * space.cellSize});
            }
            result.indices.push_back(*copy);
        }
    }
    return result;
}

template <typename Element>
int addView(tinygltf::Model& model, const std::vector<Element>& elements, int target) {
    model.buffers.resize(1);
    auto& data = model.buffers.front().data;
    data.resize((data.size() + 3) / 4 * 4); // Floats must be aligned.

    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = elements.size() * sizeof(Element);
    view.byteStride = target == TINYGLTF_TARGET_ARRAY_BUFFER ? sizeof(Element) : 0;
    view.target = target;
    const auto* bytes = reinterpret_cast<const unsigned char*>(elements.data());
    data.insert(data.end(), bytes, bytes + view.byteLength);
    return static_cast<int>(model.bufferViews.size() - 1);
}

int addAccessor(tinygltf::Model& model, int view, std::size_t count, int componentType, int type,
                std::size_t offset = 0) {
    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = view;
    accessor.count = count;
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.byteOffset = offset;
    return static_cast<int>(model.accessors.size() - 1);
}

int addIndices(tinygltf::Model& model, const TexturedPart& part) {
    constexpr int target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
    // The highest value of the type is reserved, and no index reaches the count.
    const bool isShort = part.vertices.size() <= std::numeric_limits<std::uint16_t>::max();
    const int view =
        isShort ? addView(model, std::vector<std::uint16_t>(part.indices.begin(), part.indices.end()), target)
                : addView(model, part.indices, target);
    return addAccessor(model, view, part.indices.size(),
                       isShort ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                               : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                       TINYGLTF_TYPE_SCALAR);
}

void setBounds(tinygltf::Accessor& positions, const std::vector<TexturedVertex>& vertices) {
    glm::vec3 low = vertices.front().position;
    glm::vec3 high = low;
    for (const TexturedVertex& vertex : vertices) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    positions.minValues = {low.x, low.y, low.z};
    positions.maxValues = {high.x, high.y, high.z};
}

} // namespace

int addFloats(tinygltf::Model& model, const std::vector<float>& values, int type) {
    const auto width =
        static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
    return addAccessor(model, addView(model, values, 0), values.size() / width, TINYGLTF_COMPONENT_TYPE_FLOAT,
                       type);
}

tinygltf::Primitive addPrimitive(tinygltf::Model& model, const MeshPart& part, const MeshSpace& space,
                                 const Shader& shade) {
    const TexturedPart data = textured(part, space);
    const int view = addView(model, data.vertices, TINYGLTF_TARGET_ARRAY_BUFFER);
    const auto addAttribute = [&](int type, std::size_t offset) {
        return addAccessor(model, view, data.vertices.size(), TINYGLTF_COMPONENT_TYPE_FLOAT, type, offset);
    };

    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = addAttribute(TINYGLTF_TYPE_VEC3, offsetof(TexturedVertex, position));
    setBounds(model.accessors.back(), data.vertices);
    primitive.attributes["NORMAL"] = addAttribute(TINYGLTF_TYPE_VEC3, offsetof(TexturedVertex, normal));
    primitive.attributes["TEXCOORD_0"] = addAttribute(TINYGLTF_TYPE_VEC2, offsetof(TexturedVertex, uv));
    if (shade) {
        std::vector<glm::vec3> colors;
        std::ranges::transform(data.vertices, std::back_inserter(colors), shade, &TexturedVertex::normal);
        primitive.attributes["COLOR_0"] =
            addAccessor(model, addView(model, colors, TINYGLTF_TARGET_ARRAY_BUFFER), colors.size(),
                        TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC3);
    }
    primitive.indices = addIndices(model, data);
    return primitive;
}

} // namespace sightline::gltf
