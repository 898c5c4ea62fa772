#include "level/Instances.h"

namespace sightline {

bool operator==(const Prefab& a, const Prefab& b) {
    const auto& [id, content, instances, from, unknown] = a;
    return id == b.id && content == b.content && instances == b.instances && from == b.from &&
           unknown == b.unknown;
}

bool isSameContent(Level one, Level other) {
    for (Level* content : {&one, &other}) {
        for (Material& material : content->materials) {
            material = {.id = material.id, .isLadder = material.isLadder};
        }
    }
    return one == other;
}

} // namespace sightline
