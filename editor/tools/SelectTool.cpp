#include "tools/Tools.h"

namespace sightline {
namespace {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    ToolInfo info() const override { return {u"select"_qs, tr("Select"), Qt::Key_V}; }

    QString hint(Qt::KeyboardModifiers /*modifiers*/) const override {
        return tr("Click: select a piece or mirror · Shift+click: add to the selection");
    }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        if (const auto target = context.targetOf(pointer, {.stopAtGlass = true})) {
            feedback.scene.highlight(target->hit.body, withAlpha(colors::paper, 0.25));
            feedback.detail = toText(target->cell);
        }
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer,
                                Qt::MouseButton /*button*/) override {
        Selection selection = pointer.holds(Qt::ShiftModifier) ? context.document.selection() : Selection{};
        if (const auto target = context.targetOf(pointer, {.stopAtGlass = true})) {
            selection.bodies.insert(target->hit.body);
        }
        context.document.select(selection);
        return nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool() {
    return std::make_unique<SelectTool>();
}

} // namespace sightline
