#include "edit/Joining.h"
#include "edit/Selecting.h"
#include "tools/PreviewDrag.h"
#include "tools/SelectionMarks.h"
#include "tools/SpotHints.h"
#include "tools/Tools.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

/// The top, or in a free level the spot, that the cursor is on.
std::optional<Target> joinableUnder(const ToolContext& context, const Pointer& pointer) {
    if (context.level.walksFreely()) {
        return context.footingUnder(pointer);
    }
    std::optional<Target> target = context.blockUnder(pointer);
    if (target) {
        target->cell = target->topCell();
        target->side = Side::PosY;
    }
    return target;
}

SeenSpot seenSpotOf(const Target& target) {
    return {target.spot(), reflectionOf(target.hit)};
}

void markSpot(Feedback& feedback, const SeenSpot& seen) {
    feedback.plate({seen.spot.cell, seen.spot.cell}, seen.spot.up, matrixOf(seen.reflection));
}

void markHeading(Feedback& feedback, const SeenSpot& seen, Side heading) {
    const Mat4 toImage = matrixOf(seen.reflection);
    const Vec3 centre = centreOf(seen.spot.cell) + toVec3(normalOf(seen.spot.up)) / 2.0;
    markSpot(feedback, seen);
    feedback.onTop.arrow(transformPoint(toImage, centre),
                         transformPoint(toImage, centre + toVec3(normalOf(heading)) * 0.7), colors::ink, 2.5);
}

class JoinTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(JoinTool)

public:
    ToolInfo info() const override { return {u"join"_s, tr("Join"), Qt::Key_J}; }

    bool explainsFloor() const override { return true; }

    QString hint(Qt::KeyboardModifiers /*modifiers*/) const override {
        return first_ ? tr("Click the top or spot to join it to, a reflected one too · Esc: start again")
                      : tr("Click a top or spot on what is to move, near the edge that the walker is to "
                           "leave by");
    }

    void decorate(const ToolContext& context, Feedback& feedback) const override {
        if (hasFirst(context)) {
            markHeading(feedback, first_->seen, first_->heading);
        }
    }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        const auto target = joinableUnder(context, pointer);
        if (!target) {
            return;
        }
        if (!hasFirst(context)) {
            markHeading(feedback, seenSpotOf(*target), nearestHeadingOf(*target));
            return;
        }
        if (seenSpotOf(*target).spot == first_->seen.spot &&
            reflectionOf(target->hit) == first_->seen.reflection) {
            return; // The cursor has not left the first click yet.
        }
        const JoinPlans& plans = plansFor(context, seenSpotOf(*target));
        const std::optional<JoinPlan>& plan = plans.withHelp ? plans.withHelp : plans.plain;
        feedback.objection =
            plan ? context.document.objectionTo(joining(context, *plan))
            : target->side != first_->seen.spot.up && reflectionOf(target->hit) == first_->seen.reflection
                ? tr("A seam joins only sides that face the same way.")
                : tr("At no depth could the walker cross there.");
        markSpot(feedback, seenSpotOf(*target));
        if (plan) {
            ghostSelection(context, feedback, plan->shift);
            feedback.detail = plan->isPlain()          ? toText(plan->shift)
                              : plan->landings.empty() ? tr("A near end would hide this join")
                                                       : tr("This join needs a landing");
            for (const JoinPlan::Landing& landing : plan->landings) {
                const bool goesAlong = landing.slope == first_->seen.spot.cell;
                feedback.ghost(storeOf({.at = landing.cell + (goesAlong ? plan->shift : Offset{})}));
            }
        }
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer,
                                Qt::MouseButton button) override {
        const auto target = joinableUnder(context, pointer);
        if (!target || button != Qt::LeftButton) {
            cancel();
        } else if (!hasFirst(context)) {
            pickFirst(context, *target);
        } else if (const auto plan = choose(plansFor(context, seenSpotOf(*target)))) {
            context.document.apply(tr("Join"), joining(context, *plan));
            cancel();
        }
        return nullptr;
    }

    bool cancel() override { return std::exchange(first_, std::nullopt).has_value(); }

private:
    /// The first click. It holds only for the level and pose in which it was made.
    struct First {
        SeenSpot seen;
        Side heading = Side::PosX; ///< In the world.
        Draft draft;
        PlayState state;
    };

    bool hasFirst(const ToolContext& context) const {
        if (first_ && (first_->draft.level != context.document.level() ||
                       first_->draft.selection != context.document.selection() ||
                       first_->state != context.shownStage.state())) {
            first_.reset();
        }
        return first_.has_value();
    }

    void pickFirst(const ToolContext& context, const Target& target) {
        const Level& level = context.document.level();
        const Handle piece = target.hit.body;
        if (!isSelected(context.document.selection(), piece, target.hit.cell)) {
            context.document.select(
                level.isMover(level.find(piece).value())
                    ? Selection::ofBody(piece)
                    : grownToConnected(level, selectionAt(level, piece, target.hit.cell)));
        }
        first_ = First{seenSpotOf(target),
                       nearestHeadingOf(target),
                       {level, context.document.selection()},
                       context.shownStage.state()};
        planned_.reset();
    }

    const JoinPlans& plansFor(const ToolContext& context, const SeenSpot& second) const {
        if (!planned_ || planned_->first != second) {
            const Picture& picture = context.shownStage.picture();
            const auto& [seen, heading, draft, state] = *first_;
            planned_.emplace(second, context.level.walksFreely()
                                         ? planJoin(picture, draft.selection, seen, heading, second)
                                         : planJoin(picture, draft.selection,
                                                    {{seen.spot.cell, seen.reflection},
                                                     seen.reflection(heading),
                                                     {second.spot.cell, second.reflection}}));
        }
        return planned_->second;
    }

    static Edit joining(const ToolContext& context, const JoinPlan& plan) {
        return [&context, plan](Draft& draft) { carryOut(draft, context.shownStage.picture(), plan); };
    }

    /// Asks first if a side would have to become unseen, or a slope get a landing.
    static std::optional<JoinPlan> choose(JoinPlans plans) {
        if (!plans.withHelp) {
            return plans.plain;
        }
        QStringList helps;
        for (const JoinPlan::Landing& landing : plans.withHelp->landings) {
            helps << tr("give the slope at %1 a &landing").arg(spelled(landing.slope));
        }
        for (const JoinPlan::Seam& seam : plans.withHelp->unseen) {
            helps << tr("make the %1 side of %2 &unseen")
                         .arg(QString::fromStdString(nameOf(seam.side)), spelled(seam.cell));
        }
        QMenu offer;
        offer.setActiveAction(offer.addAction(tr("Join here, and %1").arg(helps.join(tr(" and ")))));
        const QAction* further =
            plans.plain ? offer.addAction(tr("Join &further along, where nothing hides it")) : nullptr;
        const QAction* chosen = offer.exec(QCursor::pos());
        return chosen == nullptr ? std::nullopt : chosen == further ? plans.plain : plans.withHelp;
    }

    mutable std::optional<First> first_;
    mutable std::optional<std::pair<SeenSpot, JoinPlans>>
        planned_; ///< For the top that was last under the cursor.
};

} // namespace

std::unique_ptr<Tool> makeJoinTool() {
    return std::make_unique<JoinTool>();
}

} // namespace sightline
