#pragma once

#include "edit/BlockEdits.h"
#include "tools/Tool.h"

namespace sightline {

/// A change to a block, given the symmetry that took the stroke there.
using StrokeStyle = std::function<void(Block& inWorld, const Isometry& image)>;

/// The edit that restyles the target's block and its symmetric twins.
Edit restyling(const ToolContext& context, const Target& target, StrokeStyle style);

/// A drag that restyles every block that it crosses, and shows the result as it goes.
class Stroke : public Drag {
public:
    Stroke(ToolContext context, QString name, StrokeStyle style)
        : context_(std::move(context)), name_(std::move(name)), style_(std::move(style)) {}

    void update(const Pointer& pointer) override;
    void end() override;
    void draw(Feedback& feedback) const override { feedback.objection = objection_; }

private:
    ToolContext context_;
    QString name_;
    StrokeStyle style_;
    std::optional<Vec2> last_;
    QString objection_;
};

} // namespace sightline
