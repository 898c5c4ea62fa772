#include "tools/ToolContext.h"

#include "edit/BlockEdits.h"

namespace sightline {

bool ToolContext::shows(Cell cell) const {
    return pieceAt(level, arrangement, cell).has_value();
}

std::optional<Target> ToolContext::targetOf(const Pointer& pointer, PickOptions options) const {
    const std::optional<Hit> hit = pick(level, arrangement, pointer.ray, options);
    if (!hit) {
        return std::nullopt;
    }
    const Isometry toWorld = placementOf(level, arrangement, hit->body);
    const Piece* piece = level.findPiece(hit->body);
    return Target{*hit, toWorld, toWorld(hit->cell), toWorld(hit->side),
                  piece != nullptr ? piece->blocks.blockAt(hit->cell) : std::nullopt};
}

std::optional<Target> ToolContext::blockUnder(const Pointer& pointer, PickOptions options) const {
    std::optional<Target> target = targetOf(pointer, options);
    return target && target->block ? target : std::nullopt;
}

} // namespace sightline
