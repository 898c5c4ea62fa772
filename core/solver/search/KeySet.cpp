#include "solver/search/KeySet.h"

#include <utility>

namespace sightline::solver {

KeySet::KeySet(std::size_t words, Effort& effort) : words_(words), effort_(effort), slots_(allocate()) {}

KeySet::Slots KeySet::allocate() const {
    Slots slots(static_cast<std::uint64_t*>(std::calloc(slotCount() * words_, sizeof(std::uint64_t))));
    if (!slots) {
        throw std::bad_alloc();
    }
    return slots;
}

void KeySet::grow() {
    const std::size_t oldCount = slotCount();
    ++bits_;
    const Slots old = std::exchange(slots_, allocate());
    for (std::size_t index = 0; index < oldCount; ++index) {
        if (const Key key(old.get() + index * words_, words_); key.front() != 0) {
            effort_.spend(1);
            put(key);
        }
    }
}

} // namespace sightline::solver
