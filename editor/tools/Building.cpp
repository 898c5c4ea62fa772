#include "tools/Building.h"

#include "edit/BlockEdits.h"

namespace sightline {

Handle groundOf(const Document& document, Level& level, Arrangement& arrangement) {
    std::optional<Handle> first;
    for (BodyIndex index = 0; index < level.pieces.size(); ++index) {
        const Handle piece = level.pieces[index].handle;
        if (level.isMover(index) || !arrangement[index].present || document.locked().contains(piece) ||
            document.hidden().contains(piece)) {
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

namespace {

/// A mover goes back when the tried pose ends, so its own place must stay free too.
void requireRoomForTriedMovers(const ToolContext& context, Handle owner, const BlockStore& blocks) {
    const Level& level = context.document.committedLevel();
    if (!level.rules.collisions || context.staging.tried().empty()) {
        return;
    }
    Arrangement resting = openingArrangement(level, context.staging.stage());
    for (BodyIndex body = 0; body < resting.size(); ++body) {
        const Handle handle = level.body(body).handle;
        resting[body].present =
            resting[body].present && handle != owner && context.staging.tried().contains(handle);
    }
    requireRoomFor(level, resting, blocks);
}

} // namespace

Edit building(const ToolContext& context, std::optional<Cell> against, BlockStore blocks,
              IfNoneFits ifNoneFits) {
    return [&context, against, ifNoneFits, blocks = std::move(blocks)](Draft& draft) {
        // What is hidden is still in the way. An earlier dab of a stroke may have added the ground.
        Arrangement arrangement = openingArrangement(draft.level);
        for (BodyIndex body = 0; body < context.level.bodyCount(); ++body) {
            arrangement[draft.level.find(context.level.body(body).handle).value()] =
                context.staging.placementOf(context.level.body(body).handle);
        }
        std::size_t placed = 0;
        for (const Isometry& image : context.settings.symmetry.images()) {
            const auto support =
                against ? pieceAt(context.level, context.arrangement, image(*against)) : std::nullopt;
            const Handle owner = support ? *support : groundOf(context.document, draft.level, arrangement);
            const BlockStore twins = moved(blocks, image);
            requireRoomForTriedMovers(context, owner, twins);
            placed += placeBlocks(draft.level, arrangement, owner, twins);
        }
        if (placed == 0 && ifNoneFits == IfNoneFits::Refuse) {
            requireRoomFor(draft.level, arrangement, blocks);
        }
    };
}

} // namespace sightline
