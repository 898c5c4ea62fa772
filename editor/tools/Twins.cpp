#include "tools/Twins.h"

namespace sightline {

void forEachTwin(const ToolContext& context, const Target& target,
                 const std::function<void(Handle, Cell, const Isometry&)>& visit) {
    for (const Isometry& image : context.settings.symmetry.images()) {
        const Cell cell = image(target.cell);
        if (const auto piece =
                image == Isometry() ? target.hit.body : pieceAt(context.level, context.arrangement, cell)) {
            visit(*piece, cell, image);
        }
    }
}

Edit restyling(const ToolContext& context, const Target& target, StrokeStyle style) {
    return [&context, target, style = std::move(style)](Draft& draft) {
        forEachTwin(context, target, [&](Handle piece, Cell cell, const Isometry& image) {
            restyleBlock(draft.level, context.arrangement, piece, cell,
                         [&](Block& block) { style(block, image); });
        });
    };
}

} // namespace sightline
