#include "tools/Stroke.h"

namespace sightline {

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
