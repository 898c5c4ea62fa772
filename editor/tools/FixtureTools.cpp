#include "edit/Attachments.h"
#include "edit/FixtureEdits.h"
#include "edit/RuleSets.h"
#include "edit/TypeEdits.h"
#include "spots/Walls.h"
#include "tools/GameMarks.h"
#include "tools/Tools.h"
#include "tools/WiringMarks.h"

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

/// That of the doorway or the side under the cursor. Where walls cannot be walked on, one that has no bare
/// top means the floor at its foot.
std::optional<Seat> seatUnder(const ToolContext& context, const Pointer& pointer) {
    if (const std::optional<FixtureHandle> handle = fixtureUnder(context, pointer)) {
        const auto [piece, fixture] = findFixture(context.level, *handle).value();
        return Seat{context.level.pieces[piece].handle, fixture->place};
    }
    const std::optional<Target> footing = context.footingUnder(pointer);
    if (!footing) {
        return std::nullopt;
    }
    const Solids solids(context.level, context.arrangement);
    const Spot wall = context.blockUnder(pointer).value().spot();
    if (wall.up != footing->side && context.shows(footing->spot().body())) {
        if (const std::optional<Spot> foot = footOfWall(solids, wall)) {
            return seatOf(solids, *foot);
        }
    }
    return footing->seat();
}

/// Puts a fixture on the side under the cursor.
class FixtureTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FixtureTool)

public:
    bool explainsFloor() const override { return true; }
    bool pausesAfterEdit() const override { return true; }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        if (const std::optional<Seat> seat = seatUnder(context, pointer)) {
            const Spot spot = spotOf(context.level, context.arrangement, *seat).value();
            const std::optional<Target> target = context.blockUnder(pointer);
            feedback.objection = context.document.objectionTo([&](Draft& draft) { put(draft, *seat); });
            feedback.detail = spelled(spot.cell);
            feedback.plate({spot.cell, spot.cell}, spot.up,
                           target ? matrixOf(reflectionOf(target->hit)) : Mat4(1.0));
        }
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer,
                                Qt::MouseButton button) override {
        const std::optional<Seat> seat = seatUnder(context, pointer);
        if (seat && button == Qt::LeftButton) {
            context.document.apply(editName(), [&](Draft& draft) { put(draft, *seat); });
        } else if (const auto fixture = toRemove(context, pointer, seat)) {
            context.document.apply(tr("Delete"), [&](Draft& draft) { removeFixture(draft.level, *fixture); });
        }
        return nullptr;
    }

protected:
    virtual QString editName() const = 0;
    virtual void put(Draft& draft, const Seat& seat) const = 0;
    virtual std::optional<FixtureHandle> toRemove(const ToolContext& context, const Pointer& /*pointer*/,
                                                  const std::optional<Seat>& seat) const {
        return seat ? fixtureOn(context.level, *seat) : std::nullopt;
    }
};

class PlateTool : public FixtureTool {
    Q_DECLARE_TR_FUNCTIONS(PlateTool)

public:
    ToolInfo info() const override { return {u"plate"_s, tr("Plate"), Qt::Key_I}; }

    QString hint(Qt::KeyboardModifiers /*modifiers*/) const override {
        return tr(
            "Click a side: add a plate, and then Record (Ctrl+R) what it does · Right click: remove it");
    }

protected:
    QString editName() const override { return tr("Add Plate"); }

    void put(Draft& draft, const Seat& seat) const override {
        requireFreeWalking(draft.level);
        const std::optional<FixtureHandle> there = fixtureOn(draft.level, seat);
        draft.selection = Selection::ofFixture(there && fixtureOf(draft.level, *there).plate() != nullptr
                                                   ? *there
                                                   : placeFixture(draft.level, seat, Plate{}));
    }
};

class DoorTool : public FixtureTool {
    Q_DECLARE_TR_FUNCTIONS(DoorTool)

public:
    ToolInfo info() const override { return {u"door"_s, tr("Door"), Qt::SHIFT | Qt::Key_I}; }

    QString hint(Qt::KeyboardModifiers /*modifiers*/) const override {
        return tr("Click a side: add a door · Click another side, or door: where that leads · Right click: "
                  "remove it");
    }

    void hover(const ToolContext& context, const Pointer& pointer, Feedback& feedback) const override {
        FixtureTool::hover(context, pointer, feedback);
        const auto first = unpairedDoorOf({context.document.level(), context.document.selection()});
        if (const std::optional<Target> target = context.footingUnder(pointer); first && target) {
            drawWire(feedback.onTop, pointOf(context.level, context.arrangement, *first),
                     imageOf(target->hit), feedback.color());
        }
    }

protected:
    QString editName() const override { return tr("Add Door"); }

    void put(Draft& draft, const Seat& seat) const override {
        requireFreeWalking(draft.level);
        const std::optional<FixtureHandle> first = unpairedDoorOf(draft);
        const std::optional<FixtureHandle> there = fixtureOn(draft.level, seat);
        const FixtureHandle door = there && fixtureOf(draft.level, *there).door() != nullptr
                                       ? *there
                                       : placeFixture(draft.level, seat, Door{});
        if (first && first != door) {
            pairDoors(draft.level, *first, door);
        }
        draft.selection = Selection::ofFixture(door);
    }

private:
    static std::optional<FixtureHandle> unpairedDoorOf(const Draft& draft) {
        const std::optional<FixtureHandle> chosen = draft.selection.fixture;
        return chosen && fixtureOf(draft.level, *chosen).door() != nullptr &&
                       partnersOfDoor(draft.level, *chosen).empty()
                   ? chosen
                   : std::nullopt;
    }
};

class GameFixtureTool : public FixtureTool {
    Q_DECLARE_TR_FUNCTIONS(GameFixtureTool)

public:
    explicit GameFixtureTool(GameType type) : type_(std::move(type)) {}

    ToolInfo info() const override { return {.id = u"fixture"_s, .name = editName(), .isMode = true}; }

    QString hint(Qt::KeyboardModifiers /*modifiers*/) const override {
        return tr("Click a side: add “%1” · Right click: remove one · Esc: done")
            .arg(QString::fromStdString(type_.id));
    }

protected:
    QString editName() const override { return tr("Add Fixture"); }

    void put(Draft& draft, const Seat& seat) const override {
        const GameType* known = findByLastingId(draft.level.types, type_.lastingId());
        known = known != nullptr ? known : &draft.level.types.emplace_back(type_);
        const std::optional<FixtureHandle> there = gameFixtureOn(draft.level, seat, known->id);
        draft.selection =
            Selection::ofFixture(there ? *there : placeFixture(draft.level, seat, OtherFixture{known->id}));
    }

    std::optional<FixtureHandle> toRemove(const ToolContext& context, const Pointer& pointer,
                                          const std::optional<Seat>& seat) const override {
        const std::optional<FixtureHandle> badge = badgeUnder(context, pointer);
        return badge || !seat ? badge : gameFixtureOn(context.level, *seat, type_.id);
    }

private:
    GameType type_;
};

} // namespace

std::unique_ptr<Tool> makeGameFixtureTool(GameType type) {
    return std::make_unique<GameFixtureTool>(std::move(type));
}

std::unique_ptr<Tool> makePlateTool() {
    return std::make_unique<PlateTool>();
}

std::unique_ptr<Tool> makeDoorTool() {
    return std::make_unique<DoorTool>();
}

} // namespace sightline
