#pragma once

#include "edit/BlockEdits.h"
#include "tools/Tool.h"

namespace sightline {

/// Visits the target's cell, and each filled cell that symmetry pairs it with.
void forEachTwin(const ToolContext& context, const Target& target,
                 const std::function<void(Handle piece, Cell cell, const Isometry& image)>& visit);

/// A change to a block, given the symmetry that took the stroke there.
using StrokeStyle = std::function<void(Block& inWorld, const Isometry& image)>;

/// The edit that restyles the target's block and its symmetric twins.
Edit restyling(const ToolContext& context, const Target& target, StrokeStyle style);

/// A drag that edits at every block that it crosses, and shows the result as it goes.
class Stroke : public Drag {
public:
    using Dab = std::function<Edit(const ToolContext&, const Target&)>;

    Stroke(ToolContext context, QString name, Dab dab)
        : context_(std::move(context)), name_(std::move(name)), dab_(std::move(dab)) {}
    /// One that restyles.
    static std::unique_ptr<Stroke> of(const ToolContext& context, const QString& name,
                                      const StrokeStyle& style);

    void update(const Pointer& pointer) override;
    void end() override;
    void draw(Feedback& feedback) const override { feedback.objection = objection_; }

private:
    ToolContext context_;
    QString name_;
    Dab dab_;
    std::optional<Vec2> last_;
    QString objection_;
};

} // namespace sightline
