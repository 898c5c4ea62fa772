#pragma once

#include "tools/Twins.h"

namespace sightline {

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
