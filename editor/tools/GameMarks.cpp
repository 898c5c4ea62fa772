#include "tools/GameMarks.h"

#include "edit/GroupEdits.h"
#include "edit/Selecting.h"
#include "level/GameValues.h"
#include "level/Instances.h"
#include "prefabs/PrefabEdits.h"
#include "tools/WiringMarks.h"

namespace sightline {

namespace {

constexpr double badgeSize = 24;

struct Badge {
    ValueOwner owner;
    const GameType* type = nullptr; ///< Null for a kind that the level does not define.
    const FieldValues* values = nullptr;
    Vec3 at{0.0};
    Vec2 shift{0.0}; ///< In pixels, right and up.
};

std::vector<Badge> badgesIn(const ToolContext& context) {
    const Level& level = context.level;
    std::vector<Badge> badges;
    std::map<Spot, int> neighbours;
    for (BodyIndex index = 0; index < level.pieces.size(); ++index) {
        const Piece& piece = level.pieces[index];
        if (!context.arrangement[index].present) {
            continue;
        }
        if (const GameType* type = typeOf(level, piece); type != nullptr && !piece.blocks.empty()) {
            badges.push_back({piece.handle, type, &piece.values, pointOf(level, context.arrangement, index)});
        }
        for (const Fixture& fixture : piece.fixtures) {
            if (fixture.other() == nullptr || !piece.blocks.isFilled(fixture.place.cell)) {
                continue;
            }
            const Spot spot = fixture.place.movedBy(frameOf(level, context.arrangement, index));
            badges.push_back({fixture.handle,
                              typeOf(level, fixture),
                              &fixture.other()->values,
                              centreOf(spot.cell) + toVec3(normalOf(spot.up)) * 0.5,
                              {0, badgeSize * (0.8 + neighbours[spot]++)}});
        }
    }
    return badges;
}

bool isChosen(const Selection& selection, ValueOwner owner) {
    const Handle* piece = std::get_if<Handle>(&owner);
    return piece != nullptr ? selection.bodies.contains(*piece)
                            : selection.fixture == std::get<FixtureHandle>(owner);
}

void markReferences(const ToolContext& context, const Badge& badge, Overlay& overlay) {
    for (const TypeField& field : badge.type->fields) {
        const std::string id =
            field.kind == TypeField::Kind::Reference ? textOf(valueOf(*badge.values, field)) : "";
        const std::optional<BodyIndex> body = context.level.find(id);
        if (const auto fixture = findFixture(context.level, id); !id.empty() && (body || fixture)) {
            const Vec3 end = body ? pointOf(context.level, context.arrangement, *body)
                                  : pointOf(context.level, context.arrangement, fixture->fixture->handle);
            drawWire(overlay, badge.at, end);
            overlay.label(QString::fromStdString(field.id), (badge.at + end) / 2.0, colors::wire);
        }
    }
}

} // namespace

void markGameThings(const ToolContext& context, Feedback& feedback) {
    Overlay& overlay = feedback.onTop;
    for (const Badge& badge : badgesIn(context)) {
        const bool isSelected = isChosen(context.document.selection(), badge.owner);
        if (isSelected && badge.type != nullptr) {
            markReferences(context, badge, overlay);
        }
        const QColor color = badge.type != nullptr ? toQColor(badge.type->color) : QColor(Qt::gray);
        if (badge.shift.y > 0) {
            overlay.sprite(Sprite::Disc, badge.at, 8, colors::paper);
            overlay.sprite(Sprite::Disc, badge.at, 5, color);
        }
        overlay.sprite(Sprite::Disc, badge.at, badgeSize + 4, isSelected ? colors::selected : colors::paper,
                       badge.shift);
        overlay.sprite(Sprite::Disc, badge.at, badgeSize, color, badge.shift);
        overlay.sprite(spriteOf(badge.type != nullptr ? badge.type->icon : GameType::Icon::Ring), badge.at,
                       badgeSize * 0.68, qGray(color.rgb()) > 170 ? colors::ink : colors::paper, badge.shift);
    }
}

std::optional<FixtureHandle> badgeUnder(const ToolContext& context, const Pointer& pointer) {
    std::optional<FixtureHandle> topmost;
    for (const Badge& badge : badgesIn(context)) {
        const Vec2 middle = context.camera.project(badge.at) + badge.shift * Vec2(1, -1);
        if (const auto* fixture = std::get_if<FixtureHandle>(&badge.owner);
            fixture != nullptr && glm::distance(middle, pointer.position) <= badgeSize / 2) {
            topmost = *fixture;
        }
    }
    return topmost;
}

void markInstances(const ToolContext& context, Feedback& feedback) {
    const Level& level = context.document.level();
    const std::set<std::string> chosen = instancesIn(level, context.document.selection());
    for (const Prefab& prefab : level.prefabs) {
        if (std::ranges::none_of(prefab.instances,
                                 [&](const Instance& one) { return chosen.contains(one.group); })) {
            continue;
        }
        for (const Instance& instance : prefab.instances) {
            const auto box =
                boundsOf(level, context.arrangement, Selection{membersOf(level, instance.group)});
            if (box) {
                feedback.onTop.wireBox(toVec3(box->min) - 0.1, toVec3(box->max) + 1.1, Mat4(1.0),
                                       withAlpha(colors::intent, chosen.contains(instance.group) ? 0.9 : 0.5),
                                       1.5);
                feedback.onTop.label(QString::fromStdString(instance.group),
                                     Vec3(box->min.x, box->max.y + 1, box->min.z),
                                     withAlpha(colors::intent, 0.85), {0, 14});
            }
        }
    }
}

} // namespace sightline
