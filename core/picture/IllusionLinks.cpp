#include "picture/IllusionLinks.h"
#include "picture/Floor.h"

namespace sightline {
namespace {

/// None if the walker cannot take that step, or if it is a plain one.
std::optional<IllusionLink> illusionLinkAt(const Picture& picture, Tile tile, Side side) {
    const Tile next = neighbourOf(tile, side);
    const Sight from = picture.at(tile, ownerOf(side));
    const Sight to = picture.at(next, ownerOf(opposite(side)));
    if (!from.isTop() || !to.isTop() ||
        (from.reflection == to.reflection && from.image().y == to.image().y)) {
        return std::nullopt;
    }
    const auto isOpen = [&](Tile at, Side toward) {
        return openSidesAt(picture, at).value_or(SideSet{}).contains(toward);
    };
    return isOpen(tile, side) && isOpen(next, opposite(side))
               ? std::optional(IllusionLink{tile, side, from, to})
               : std::nullopt;
}

} // namespace

std::vector<IllusionLink> illusionLinksIn(const Picture& picture, const FloorMap& floor,
                                          const TileRect& tiles) {
    std::vector<IllusionLink> links;
    tiles.forEach([&](Tile tile) {
        for (const Side side : {Side::PosX, Side::PosZ}) {
            if (const auto link = floor.isFloor(tile) && floor.isFloor(neighbourOf(tile, side))
                                      ? illusionLinkAt(picture, tile, side)
                                      : std::nullopt) {
                links.push_back(*link);
            }
        }
    });
    return links;
}

std::vector<IllusionLink> illusionLinksOn(const Picture& picture, const Route& route) {
    std::vector<IllusionLink> links;
    for (std::size_t step = 1; step < route.size(); ++step) {
        if (const auto link =
                illusionLinkAt(picture, route[step - 1], sideToward(route[step - 1], route[step]))) {
            links.push_back(*link);
        }
    }
    return links;
}

} // namespace sightline
