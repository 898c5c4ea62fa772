#include "tools/Building.h"

#include "edit/BlockEdits.h"

namespace sightline {

Handle groundOf(const Document& document, Level& level, Arrangement& arrangement) {
    std::optional<Handle> first;
    for (BodyIndex index = 0; index < level.pieces.size(); ++index) {
        const Handle piece = level.pieces[index].handle;
        if (level.isMover(index) || !arrangement[index].present || document.locked().contains(piece)) {
            continue;
        }
        if (document.selection().bodies.contains(piece)) {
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

Edit building(const ToolContext& context, std::optional<Handle> piece, BlockStore blocks,
              IfNoneFits ifNoneFits) {
    return [&context, piece, ifNoneFits, blocks = std::move(blocks)](Draft& draft) {
        Arrangement visible = context.arrangement;
        const Handle owner = piece ? *piece : groundOf(context.document, draft.level, visible);
        // What is hidden is still in the way.
        for (const Handle hidden : context.document.hidden()) {
            visible[draft.level.find(hidden).value()] =
                context.staging.arrangement()[context.level.find(hidden).value()];
        }
        std::size_t placed = 0;
        for (const Isometry& image : context.settings.symmetry.images()) {
            placed += placeBlocks(draft.level, visible, owner, moved(blocks, image));
        }
        if (placed == 0 && ifNoneFits == IfNoneFits::Refuse) {
            requireRoomFor(context.level, context.staging.arrangement(), blocks);
        }
    };
}

} // namespace sightline
