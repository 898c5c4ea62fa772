#include "tools/SelectionMarks.h"

#include "edit/BlockEdits.h"
#include "tools/MotionMarks.h"

namespace sightline {

void markSelection(const ToolContext& context, Feedback& feedback) {
    const Level& level = context.level;
    const Selection& selection = context.document.selection();
    for (const Handle handle : selection.bodies) {
        const BodyIndex body = level.find(handle).value();
        feedback.scene.highlight(handle, withAlpha(colors::selected, 0.28));
        if (level.isPiece(body)) {
            const Mat4 matrix = matrixOf(frameOf(level, context.arrangement, body));
            if (const auto bounds = level.pieces[body].blocks.bounds()) {
                feedback.outline(*bounds, colors::selected, matrix);
            }
            if (!context.arrangement[body].present) {
                feedback.scene.ghosts.push_back(
                    {level.pieces[body].blocks, matrix, withAlpha(colors::selected, 0.3), 0.35});
            }
        }
        if (level.isMover(body)) {
            markMotion(feedback, level, context.arrangement, body, colors::selected);
        }
    }
    for (const auto& [piece, blocks] : selection.blocks) {
        feedback.scene.ghosts.push_back(
            {blocks, matrixOf(placementOf(level, context.arrangement, piece)), colors::selected, 0.45});
    }
}

} // namespace sightline
