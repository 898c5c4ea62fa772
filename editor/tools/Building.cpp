#include "tools/Building.h"

#include "edit/BlockEdits.h"

namespace sightline {
namespace {

Handle groundOf(const ToolContext& context, Level& level, Arrangement& arrangement) {
    std::optional<Handle> first;
    for (BodyIndex index = 0; index < level.pieces.size(); ++index) {
        const Handle piece = level.pieces[index].handle;
        if (level.isMover(index) || !arrangement[index].present ||
            context.document.locked().contains(piece)) {
            continue;
        }
        if (context.document.selection().bodies.contains(piece)) {
            return piece;
        }
        first = first.value_or(piece);
    }
    if (first) {
        return *first;
    }
    Piece ground;
    ground.id = "ground";
    return addPiece(level, arrangement, ground);
}

} // namespace

Edit building(const ToolContext& context, std::optional<Handle> piece, BlockStore blocks) {
    return [&context, piece, blocks = std::move(blocks)](Draft& draft) {
        Arrangement visible = context.arrangement;
        const Handle owner = piece ? *piece : groundOf(context, draft.level, visible);
        // What is hidden is still in the way.
        for (const Handle hidden : context.document.hidden()) {
            visible[draft.level.find(hidden).value()] =
                context.staging.arrangement()[context.level.find(hidden).value()];
        }
        std::size_t placed = 0;
        for (const Isometry& image : context.settings.symmetry.images()) {
            placed += placeBlocks(draft.level, visible, owner, moved(blocks, image));
        }
        if (placed == 0) {
            requireRoomFor(context.level, context.staging.arrangement(), blocks);
        }
    };
}

} // namespace sightline
