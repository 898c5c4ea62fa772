#include "Palette.h"
#include <algorithm>
#include <glm/glm.hpp>

namespace sightline {
namespace {

struct Swatch {
    std::uint32_t rgb = 0;
    glm::dvec3 channels{0.0};
    double cells = 0;
};

using Group = std::vector<Swatch>;

glm::dvec3 meanOf(const Group& group) {
    glm::dvec4 sum(0.0);
    for (const Swatch& swatch : group) {
        sum += glm::dvec4(swatch.channels, 1) * swatch.cells;
    }
    return glm::dvec3(sum) / sum.w;
}

/// On each channel: the squared error of all its cells, were they given the mean.
glm::dvec3 errorOf(const Group& group) {
    const glm::dvec3 mean = meanOf(group);
    glm::dvec3 error(0.0);
    for (const Swatch& swatch : group) {
        error += (swatch.channels - mean) * (swatch.channels - mean) * swatch.cells;
    }
    return error;
}

/// Takes the upper half out of the group, along the channel on which it is widest.
Group splitOff(Group& group) {
    const glm::dvec3 error = errorOf(group);
    const int channel = std::ranges::max({0, 1, 2}, {}, [&](int index) { return error[index]; });
    const double mean = meanOf(group)[channel];
    const auto upper = std::ranges::stable_partition(
        group, [&](const Swatch& swatch) { return swatch.channels[channel] <= mean; });
    Group half(upper.begin(), upper.end());
    group.erase(upper.begin(), upper.end());
    return half;
}

} // namespace

std::map<std::uint32_t, std::uint8_t> indexColors(const std::map<std::uint32_t, std::size_t>& cellCounts,
                                                  Palette& palette) {
    std::vector<Group> groups(cellCounts.empty() ? 0 : 1);
    for (const auto& [rgb, cells] : cellCounts) {
        const Color color = Color::fromRgb(rgb);
        groups.front().push_back({rgb, {color.red, color.green, color.blue}, static_cast<double>(cells)});
    }
    while (groups.size() < std::min(cellCounts.size(), palette.size() - 1)) {
        const auto worst = std::ranges::max_element(
            groups, {}, [](const Group& group) { return glm::dot(errorOf(group), glm::dvec3(1.0)); });
        Group half = splitOff(*worst);
        groups.push_back(std::move(half));
    }
    std::map<std::uint32_t, std::uint8_t> indices;
    for (std::uint8_t index = 0; const Group& group : groups) {
        const glm::u8vec3 mean(glm::round(meanOf(group)));
        palette[++index] = {mean.r, mean.g, mean.b};
        for (const Swatch& swatch : group) {
            indices[swatch.rgb] = index;
        }
    }
    return indices;
}

} // namespace sightline
