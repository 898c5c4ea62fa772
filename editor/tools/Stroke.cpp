#include "tools/Stroke.h"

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

std::unique_ptr<Stroke> Stroke::of(const ToolContext& context, const QString& name,
                                   const StrokeStyle& style) {
    return std::make_unique<Stroke>(context, name, [style](const ToolContext& pressed, const Target& target) {
        return restyling(pressed, target, style);
    });
}

void Stroke::update(const Pointer& pointer) {
    // A quick hand skips many pixels between two events, and must not skip blocks.
    constexpr double pixelsPerSample = 4;
    const Vec2 from = std::exchange(last_, pointer.position).value_or(pointer.position);
    const int samples = 1 + static_cast<int>(glm::distance(from, pointer.position) / pixelsPerSample);
    std::vector<Target> crossed;
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec2 position = glm::mix(from, pointer.position, static_cast<double>(sample) / samples);
        const auto target = context_.blockUnder({position, context_.camera.rayAt(position)});
        if (target && (crossed.empty() || crossed.back().cell != target->cell)) {
            crossed.push_back(*target);
        }
    }
    for (const Target& target : crossed) {
        objection_ = context_.document.preview(dab_(context_, target));
    }
}

void Stroke::end() {
    context_.document.commitPreview(name_);
    if (!objection_.isEmpty()) {
        emit context_.workspace.notice(objection_);
    }
}

} // namespace sightline
