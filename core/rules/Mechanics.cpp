#include "rules/Mechanics.h"

// Every field of a level is named here, used or not. So one that is added stops this file from compiling
// until someone has decided whether it is a mechanic.
namespace sightline {
namespace {

// Types with a base cannot be taken apart, so their fields are counted.
template <typename Type>
concept HasFiveParts = requires { Type{{}, {}, {}, {}, {}}; };
template <typename Type>
concept HasSevenParts = requires { Type{{}, {}, {}, {}, {}, {}, {}}; };
template <typename Type>
concept HasEightParts = requires { Type{{}, {}, {}, {}, {}, {}, {}, {}}; };
static_assert(HasSevenParts<Piece> && !HasEightParts<Piece> && !HasFiveParts<Mirror>);

constexpr Mechanics onlyIf(bool isUsed, Mechanic mechanic) {
    return isUsed ? Mechanics{mechanic} : Mechanics();
}

template <typename Thing>
Mechanics mechanicsInAll(const std::vector<Thing>& things);

Mechanics mechanicsIn(const Block& block) {
    const auto& [at, size, form, material, unseen, walkable, unknown] = block;
    const Mechanics used =
        onlyIf(!unseen.empty(), Mechanic::UnseenSides) | onlyIf(walkable != everySide, Mechanic::Unwalkable);
    switch (form.kind()) {
    case BlockForm::Kind::Cube:
        break;
    case BlockForm::Kind::Chiselled:
        return used | Mechanics{Mechanic::Chiselling};
    case BlockForm::Kind::Stairs:
    case BlockForm::Kind::Ramp:
    case BlockForm::Kind::Cove:
        return used | Mechanics{Mechanic::Wedges};
    }
    return used;
}

Mechanics mechanicsIn(const Body& body) {
    const auto& [handle, id, at, present, slide, draggable, gear, grip, group, part, dismissed, extras,
                 unknown] = body;
    if (slide) {
        [[maybe_unused]] const auto& [range, slideUnknown] = *slide;
    }
    if (gear) {
        [[maybe_unused]] const auto& [with, isReversed, gearUnknown] = *gear;
    }
    return onlyIf(slide.has_value(), Mechanic::Sliding) | onlyIf(!draggable, Mechanic::Locking) |
           onlyIf(gear.has_value(), Mechanic::Gears);
}

Mechanics mechanicsIn(const Fixture& fixture) {
    [[maybe_unused]] const auto& [handle, id, place, kind, dismissed, extras, unknown, part] = fixture;
    static_assert(std::variant_size_v<decltype(Fixture::kind)> == 4);
    if (const Plate* plate = fixture.plate()) {
        [[maybe_unused]] const auto& [then, release] = *plate;
        return Mechanics{Mechanic::Plates};
    }
    return onlyIf(fixture.door() != nullptr, Mechanic::Doors);
}

Mechanics mechanicsIn(const Piece& piece) {
    if (piece.rotate) {
        [[maybe_unused]] const auto& [axis, turn, turns, unknown] = *piece.rotate;
    }
    Mechanics used = mechanicsIn(static_cast<const Body&>(piece)) |
                     onlyIf(piece.rotate.has_value(), Mechanic::Rotating) |
                     onlyIf(!piece.carries, Mechanic::Locking) | mechanicsInAll(piece.fixtures);
    piece.blocks.forEachBlock([&](const Block& block) { used = used | mechanicsIn(block); });
    return used;
}

Mechanics mechanicsIn(const Change& change) {
    const auto& [subject, present, at, turn, slide, material, draggable, unknown] = change;
    return onlyIf(present || at || turn || slide, Mechanic::Changes) |
           onlyIf(draggable.has_value(), Mechanic::Locking);
}

Mechanics mechanicsIn(const Stage& stage) {
    const auto& [goal, hint, then, on, name, dismissed, extras, unknown] = stage;
    return mechanicsInAll(then) | onlyIf(on.has_value(), Mechanic::GoalsOnMovers);
}

Mechanics mechanicsIn(const Material& material) {
    const auto& [id, color, isLadder, glow, unknown, from] = material;
    return onlyIf(isLadder, Mechanic::Ladders);
}

template <typename Thing>
Mechanics mechanicsInAll(const std::vector<Thing>& things) {
    Mechanics used;
    for (const Thing& thing : things) {
        used = used | mechanicsIn(thing);
    }
    return used;
}

} // namespace

Mechanics mechanicsOf(const Level& level) {
    const auto& [name, cellSize, background, look, rules, firstPerson, intendedMoves, framing, materials,
                 pieces, mirrors, start, stages, intents, types, prefabs, extras, foreign, unknown] = level;
    const auto& [collisions, walking, walls, view, rulesUnknown] = rules;
    if (view) {
        [[maybe_unused]] const auto& [turn, turns, viewUnknown] = *view;
    }
    const Mechanics used = mechanicsInAll(materials) | mechanicsInAll(pieces) | mechanicsInAll(mirrors) |
                           mechanicsInAll(stages) | onlyIf(!mirrors.empty(), Mechanic::Mirrors) |
                           onlyIf(collisions, Mechanic::Collisions) |
                           onlyIf(stages.size() > 1, Mechanic::SeveralStages) |
                           onlyIf(walls, Mechanic::Walls) | onlyIf(view.has_value(), Mechanic::TurningView);
    return walking == Walking::Free ? used | Mechanics{Mechanic::FreeWalking} : used - freeWalkMechanics;
}

} // namespace sightline
