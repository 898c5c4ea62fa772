#include "edit/FixtureEdits.h"
#include "edit/GroupEdits.h"
#include "edit/Selecting.h"
#include "level/Instances.h"
#include "prefabs/PrefabEdits.h"
#include "tools/GameMarks.h"
#include "tools/Grabbers.h"
#include "tools/MoveDrag.h"
#include "tools/SideDrags.h"
#include "tools/Tools.h"
#include "tools/WiringMarks.h"

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

/// What is seen in a mirror can be picked; where the glass shows only sky, the mirror is.
std::optional<Target> thingUnder(const ToolContext& context, const Pointer& pointer) {
    const std::optional<Target> seen = context.targetOf(pointer);
    return seen ? seen : context.targetOf(pointer, {.stopAtGlass = true});
}

/// With a modifier, or on what is selected already, the block is meant.
std::optional<FixtureHandle> fixtureMeantBy(const ToolContext& context, const Pointer& pointer) {
    if (const auto badge =
            pointer.modifiers == Qt::NoModifier ? badgeUnder(context, pointer) : std::nullopt) {
        return badge;
    }
    const std::optional<Target> target = context.blockUnder(pointer);
    const bool meansTheBlock = pointer.modifiers != Qt::NoModifier ||
                               (target && context.document.selection().blocks.contains(target->hit.body) &&
                                isSelected(context.document.selection(), target->hit.body, target->hit.cell));
    if (meansTheBlock) {
        return std::nullopt;
    }
    const std::optional<FixtureHandle> shown = propOrFixtureUnder(context, pointer);
    return shown || !target ? shown : gameFixtureOn(context.level, target->seat());
}

/// With Shift, a block that could be added counts before an arrow that lies over it.
std::optional<Grabber> grabberMeantBy(const ToolContext& context, const Pointer& pointer, Grabber::Job job) {
    const std::optional<Target> target =
        pointer.holds(Qt::ShiftModifier) ? context.blockUnder(pointer) : std::nullopt;
    return target && !isSelected(context.document.selection(), target->hit.body, target->hit.cell)
               ? std::nullopt
               : grabberUnder(context, pointer, job);
}

/// A mover is picked whole, unless some of its blocks are selected already. Elsewhere a click picks a block.
bool picksWhole(const ToolContext& context, const Target& target) {
    return !target.block || (context.level.isMover(context.level.find(target.hit.body).value()) &&
                             !context.document.selection().blocks.contains(target.hit.body));
}

Selection clickedAt(const ToolContext& context, const Target& target, const Pointer& pointer, bool whole) {
    const Level& level = context.document.level();
    if (whole || !target.block) {
        return Selection::ofBody(target.hit.body);
    }
    const Selection block = selectionAt(level, target.hit.body, target.hit.cell);
    return pointer.holds(Qt::ControlModifier) ? grownToConnected(level, block) : block;
}

/// The members of the prefab's instance that the target is in. Empty if there is none, or if the selection is
/// inside that already.
std::set<Handle> closedInstanceAt(const ToolContext& context, const Target& target) {
    const Level& level = context.document.level();
    const Selection& selection = context.document.selection();
    const std::string& group = level.body(target.hit.body).group;
    const std::set<Handle> members =
        prefabOfGroup(level, group) != nullptr ? membersOf(level, group) : std::set<Handle>();
    return std::ranges::includes(selection.bodies, members) || !instancesIn(level, selection).contains(group)
               ? members
               : std::set<Handle>();
}

Selection pickedAt(const ToolContext& context, const Target& target, const Pointer& pointer) {
    const std::set<Handle> instance = closedInstanceAt(context, target);
    return !instance.empty() ? Selection{instance}
                             : clickedAt(context, target, pointer, picksWhole(context, target));
}

/// The menu is for the selection if that was pressed on, and otherwise for what a click would pick.
void selectForMenu(const ToolContext& context, const Pointer& pointer) {
    const auto target = thingUnder(context, pointer);
    if (const auto fixture = fixtureMeantBy(context, pointer)) {
        context.document.select(Selection::ofFixture(*fixture));
    } else if (!target) {
        context.document.select({});
    } else if (!isSelected(context.document.selection(), target->hit.body, target->hit.cell)) {
        context.document.select(pickedAt(context, *target, pointer));
    }
}

/// Selects what was pressed on, or what a rubber band from there takes in.
class Banding : public Drag {
public:
    Banding(ToolContext context, const Pointer& press)
        : context_(std::move(context)), press_(press), now_(press) {}

    void update(const Pointer& pointer) override { now_ = pointer; }

    void end() override {
        const Level& level = context_.document.level();
        const Selection kept = press_.holds(Qt::ShiftModifier) && !context_.document.selection().fixture
                                   ? context_.document.selection()
                                   : Selection{};
        if (isBand()) {
            context_.document.select(united(level, kept, banded()));
        } else if (const auto target = thingUnder(context_, press_)) {
            const Selection clicked = pickedAt(context_, *target, press_);
            const bool wasIn = isSelected(kept, target->hit.body, target->hit.cell);
            context_.document.select(wasIn ? without(level, kept, clicked) : united(level, kept, clicked));
        } else {
            context_.document.select(kept);
        }
    }

    void draw(Feedback& feedback) const override {
        if (!isBand()) {
            return;
        }
        const Camera& camera = context_.camera;
        const auto pointAt = [&](double x, double y) { return pointAtTargetDepth(camera, {x, y}); };
        const Vec2 a = press_.position;
        const Vec2 b = now_.position;
        const std::array corners{pointAt(a.x, a.y), pointAt(b.x, a.y), pointAt(b.x, b.y), pointAt(a.x, b.y)};
        feedback.onTop.polygon(corners, withAlpha(colors::selected, 0.12));
        feedback.onTop.loop(corners, colors::selected, 1);
    }

private:
    bool isBand() const { return glm::distance(press_.position, now_.position) > clickRadius; }

    Selection banded() const {
        const Vec2 low = glm::min(press_.position, now_.position);
        const Vec2 high = glm::max(press_.position, now_.position);
        Arrangement unlocked = context_.arrangement;
        for (const Handle body : context_.document.locked()) {
            unlocked[context_.level.find(body).value()].present = false;
        }
        return fittedTo(context_.document.level(), context_.level,
                        selectionWhere(context_.level, unlocked, [&](const Vec3& middle) {
                            const Vec2 position = context_.camera.project(middle);
                            return position == glm::clamp(position, low, high);
                        }));
    }

    ToolContext context_;
    Pointer press_;
    Pointer now_;
};

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    ToolInfo info() const override { return {u"select"_s, tr("Select"), Qt::Key_V}; }

    bool explainsFloor() const override { return true; }
    bool opensMenu() const override { return true; }

    QString hint(Qt::KeyboardModifiers modifiers) const override {
        if (modifiers.testFlag(Qt::ControlModifier)) {
            return tr("Click: select all the blocks that are joined to this one");
        }
        return modifiers.testFlag(Qt::ShiftModifier)
                   ? tr("Click: add to the selection, or take out · Drag: add a rubber band · While moving: "
                        "up and down")
                   : tr("Click: select · Drag: rubber band, or move the selection · Shift: add · Ctrl: all "
                        "joined · "
                        "Double click: a whole piece, or one block of a mover · Right click: menu");
    }

    void decorate(const ToolContext& context, Feedback& feedback) const override {
        for (const Grabber& grabber : grabbersOf(context, job_)) {
            drawGrabber(feedback.onTop, grabber, grabber.look == Grabber::Look::Tab && grabber.job == job_);
        }
    }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        if (const auto grabber = grabberMeantBy(context, pointer, job_)) {
            drawGrabber(feedback.onTop, *grabber, true);
            feedback.detail = grabber->tip;
        } else if (const auto fixture = fixtureMeantBy(context, pointer)) {
            feedback.detail = idOf(fixtureOf(context.level, *fixture));
            feedback.onTop.sprite(Sprite::Ring, pointOf(context.level, context.arrangement, *fixture), 22,
                                  colors::paper);
        } else if (const auto target = thingUnder(context, pointer)) {
            const Body& body = context.level.body(target->hit.body);
            feedback.detail = QString::fromStdString(body.id) + u' ' + spelled(target->cell);
            if (const std::set<Handle> instance = closedInstanceAt(context, *target); !instance.empty()) {
                feedback.remark =
                    tr("An instance of the prefab “%1” · Double click: pick inside it")
                        .arg(QString::fromStdString(prefabOfGroup(context.level, body.group)->id));
                for (const Handle member : instance) {
                    feedback.scene.highlight(member, withAlpha(colors::paper, 0.25));
                }
            } else if (picksWhole(context, *target)) {
                feedback.scene.highlight(body.handle, withAlpha(colors::paper, 0.25));
            } else {
                feedback.outline(target->block->box(), colors::paper, matrixOf(target->toWorld));
            }
        }
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer,
                                Qt::MouseButton button) override {
        if (button != Qt::LeftButton) {
            selectForMenu(context, pointer);
            return nullptr;
        }
        if (const auto grabber = grabberMeantBy(context, pointer, job_)) {
            if (grabber->look == Grabber::Look::Tab) {
                job_ = grabber->job;
                return nullptr;
            }
            return grabber->press(context, pointer);
        }
        if (const auto fixture = fixtureMeantBy(context, pointer)) {
            context.document.select(Selection::ofFixture(*fixture));
            return dragFixture(context, *fixture, pointer);
        }
        const auto target = thingUnder(context, pointer);
        if (!target || pointer.modifiers != Qt::NoModifier ||
            !isSelected(context.document.selection(), target->hit.body, target->hit.cell)) {
            return std::make_unique<Banding>(context, pointer);
        }
        const Selection clicked = pickedAt(context, *target, pointer);
        return dragSelection(context, {.point = target->hit.point, .reflection = reflectionOf(target->hit)},
                             pointer, false,
                             [&document = context.document, clicked] { document.select(clicked); });
    }

    bool doubleClick(const ToolContext& context, const Pointer& pointer) override {
        const auto target = thingUnder(context, pointer);
        if (const auto grabber = grabberMeantBy(context, pointer, job_);
            !target || (grabber && grabber->look == Grabber::Look::Tab)) {
            return false;
        }
        const Level& level = context.document.level();
        if (const std::size_t members = closedInstanceAt(context, *target).size(); members > 0) {
            context.document.select(
                clickedAt(context, *target, pointer, members > 1 && picksWhole(context, *target)));
            return true;
        }
        const Selection clicked = clickedAt(context, *target, pointer, !picksWhole(context, *target));
        const Selection others =
            without(level, context.document.selection(), Selection::ofBody(target->hit.body));
        context.document.select(united(
            level, pointer.holds(Qt::ShiftModifier) && !others.fixture ? others : Selection{}, clicked));
        return true;
    }

    bool takeKey(const ToolContext& context, const Pointer& /*pointer*/, QKeyCombination keys) override {
        const bool takes = keys == QKeyCombination(Qt::Key_Q) && showsOneJob(context);
        if (takes) {
            job_ = allJobs[(static_cast<std::size_t>(job_) + 1) % allJobs.size()];
        }
        return takes;
    }

private:
    Grabber::Job job_ = Grabber::Job::Move;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool() {
    return std::make_unique<SelectTool>();
}

} // namespace sightline
