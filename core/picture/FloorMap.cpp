#include "picture/FloorMap.h"

#include "picture/Floor.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sightline {

namespace {

/// How a step toward one of the `tileSides` moves a patch's bits.
struct Stride {
    std::uint64_t edge; ///< The tiles that leave the patch.
    int within;
    int across;
};

constexpr std::uint64_t firstOfEachU = 0x0101'0101'0101'0101;
constexpr std::array strides{Stride{0xff, -8, 56}, Stride{0xffULL << 56, 8, -56}, Stride{firstOfEachU, -1, 7},
                             Stride{firstOfEachU << 7, 1, -7}};

constexpr std::size_t oppositeOf(std::size_t way) {
    return way ^ 1;
}

} // namespace

bool FloorMap::has(Tiles Patch::* kind, Tile tile) const {
    const auto found = patches_.find(patchOf(tile));
    return found != patches_.end() && (found->second.*kind & bitOf(tile)) != 0;
}

std::size_t FloorMap::reachedCount() const {
    std::size_t count = 0;
    for (const auto& [key, patch] : patches_) {
        count += static_cast<std::size_t>(std::popcount(patch.reached));
    }
    return count;
}

std::vector<PatchKey> FloorMap::patches() const {
    std::vector<PatchKey> keys;
    keys.reserve(patches_.size());
    for (const auto& [key, patch] : patches_) {
        keys.push_back(key);
    }
    return keys;
}

FloorMap::Patch& FloorMap::patchAt(PatchKey key) {
    const auto [entry, isNew] = patches_.try_emplace(key);
    for (std::size_t way = 0; isNew && way < tileSides.size(); ++way) {
        if (const auto other = patches_.find(neighbourOf(key, tileSides[way])); other != patches_.end()) {
            entry->second.beside[way] = &other->second;
            other->second.beside[oppositeOf(way)] = &entry->second;
        }
    }
    return entry->second;
}

bool FloorMap::lookAgain(const Picture& picture, PatchKey key, const TileRect& within) {
    Patch& patch = patchAt(key);
    const auto before = std::pair(patch.floor, patch.open);
    tilesOf(key).clippedTo(within).forEach([&](Tile tile) {
        const auto set = [bit = bitOf(tile)](Tiles& tiles, bool on) {
            tiles = on ? tiles | bit : tiles & ~bit;
        };
        const std::optional<SideSet> open = openSidesAt(picture, tile);
        set(patch.floor, open.has_value());
        for (std::size_t way = 0; way < tileSides.size(); ++way) {
            set(patch.open[way], open && open->contains(tileSides[way]));
        }
    });
    return std::pair(patch.floor, patch.open) != before;
}

bool FloorMap::concernsTheWalker(PatchKey key) const {
    const auto hasReached = [](const Patch* patch) { return patch != nullptr && patch->reached != 0; };
    const Patch& patch = patches_.at(key);
    return hasReached(&patch) || std::ranges::any_of(patch.beside, hasReached) ||
           (walker_ && patchOf(*walker_) == key);
}

std::vector<PatchKey> FloorMap::follow(const Picture& picture, std::optional<Tile> walker) {
    std::vector<PatchKey> changed;
    bool mustWalk = std::exchange(walker_, walker) != walker;
    for (const TileRect& rect : picture.redrawn()) {
        for (const PatchKey key : picture.patchesIn(rect.grown(1))) {
            mustWalk = (lookAgain(picture, key, rect) && concernsTheWalker(key)) || mustWalk;
            changed.push_back(key);
        }
    }
    if (mustWalk) {
        walk();
        for (const auto& [key, patch] : patches_) {
            if (patch.reached != patch.reachedBefore) {
                changed.push_back(key);
            }
        }
    }
    return changed;
}

void FloorMap::stepFrom(Patch& patch, std::vector<Patch*>& entered) {
    const auto enter = [&](Patch& target, Tiles tiles, std::size_t by) {
        tiles &= target.open[by] & ~target.reached;
        if (tiles != 0) {
            if (target.next == 0) {
                entered.push_back(&target);
            }
            target.next |= tiles;
            target.reached |= tiles;
            target.enteredBy[by] |= tiles;
        }
    };
    for (std::size_t way = 0; way < strides.size(); ++way) {
        const Tiles leaving = patch.front & patch.open[way];
        const auto [edge, within, across] = strides[way];
        enter(patch, std::rotl(leaving & ~edge, within), oppositeOf(way));
        if ((leaving & edge) != 0 && patch.beside[way] != nullptr) {
            enter(*patch.beside[way], std::rotl(leaving & edge, across), oppositeOf(way));
        }
    }
}

void FloorMap::walk() {
    for (auto& [key, patch] : patches_) {
        patch.reachedBefore = std::exchange(patch.reached, 0);
        patch.enteredBy = {};
    }
    if (!walker_ || !isFloor(*walker_)) {
        return;
    }
    std::vector<Patch*> entered{&patches_.at(patchOf(*walker_))};
    entered.front()->reached = entered.front()->next = bitOf(*walker_);
    for (std::vector<Patch*> front; !entered.empty();) {
        front.swap(entered);
        entered.clear();
        for (Patch* patch : front) {
            patch->front = std::exchange(patch->next, 0);
        }
        for (Patch* patch : front) {
            stepFrom(*patch, entered);
        }
    }
}

std::optional<Route> FloorMap::routeTo(Tile goal) const {
    if (!isReached(goal)) {
        return std::nullopt;
    }
    Route route{goal};
    while (route.back() != walker_) {
        const Tile tile = route.back();
        const std::array<Tiles, 4>& enteredBy = patches_.at(patchOf(tile)).enteredBy;
        const auto way =
            std::ranges::find_if(enteredBy, [&](Tiles tiles) { return (tiles & bitOf(tile)) != 0; }) -
            enteredBy.begin();
        route.push_back(neighbourOf(tile, tileSides[static_cast<std::size_t>(way)]));
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace sightline
