#include "ponderguy/Object.h"

#include "text/Text.h"

namespace sightline::ponderguy {

std::string nameOf(Type type) {
    static constexpr std::array names{"Cube", "Drawbox", "Rotator", "Plane"};
    return names[static_cast<std::size_t>(type)];
}

std::string nameOf(Verb verb) {
    static constexpr std::array names{"add", "remove", "change"};
    return names[static_cast<std::size_t>(verb)];
}

Color defaultColorOf(Type type) {
    return Color::fromRgb(type == Type::Drawbox ? 0xffe21f : type == Type::Rotator ? 0xfb8888 : 0x54c8ff);
}

std::string idOf(Type type, std::size_t index) {
    return folded(nameOf(type)) + '-' + std::to_string(index);
}

Range Range::of(Cell pos, const OffsetBox& offsets) {
    Range range;
    for (const Axis axis : allAxes) {
        if (offsets.extent(axis) > 1) {
            range.bounds[static_cast<std::size_t>(axis)] = {pos[axis] + offsets.min[axis],
                                                            pos[axis] + offsets.max[axis]};
        }
    }
    return range;
}

OffsetBox Range::offsetsFrom(Cell pos) const {
    OffsetBox offsets;
    for (const Axis axis : allAxes) {
        if (const auto& onAxis = bounds[static_cast<std::size_t>(axis)]) {
            offsets.min[axis] = onAxis->first - pos[axis];
            offsets.max[axis] = onAxis->second - pos[axis];
        }
    }
    return offsets;
}

} // namespace sightline::ponderguy
