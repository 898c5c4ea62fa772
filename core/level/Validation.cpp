#include "level/Validation.h"

#include "level/FirstPersonSettings.h"
#include "level/Limits.h"
#include "level/Wiring.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

namespace sightline {
namespace {

/// Such as "2,000,000", under any locale.
std::string grouped(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string inQuotes(std::string_view id) {
    return '"' + std::string(id) + '"';
}

std::string repeatedId(std::string_view id) {
    return "the id " + inQuotes(id) + " is used twice";
}

Refusal unless(bool allowed, const char* reason) {
    return allowed ? Refusal() : reason;
}

Refusal firstOf(std::initializer_list<Refusal> refusals) {
    const auto* found = std::ranges::find_if(refusals, &Refusal::has_value);
    return found == refusals.end() ? Refusal() : *found;
}

bool isShare(double value) {
    return value >= 0 && value <= 1;
}

Refusal validateHeight(double height) {
    return std::abs(height) <= limits::framingEdge
               ? Refusal()
               : "a height is beyond the limit of ±" + grouped(limits::framingEdge);
}

Refusal validateBody(const Body& body) {
    return firstOf({validateCell(body.at), body.slide ? validateSlide(*body.slide) : Refusal()});
}

Refusal validateMaterial(const Level& level, MaterialIndex material) {
    return unless(material < level.materials.size(), "the material does not exist");
}

Refusal validateMaterials(const Level& level) {
    std::unordered_set<std::string_view> ids;
    for (const Material& material : level.materials) {
        if (!ids.insert(material.id).second) {
            return repeatedId(material.id);
        }
        if (const Refusal refusal = validateGlow(material.glow)) {
            return inQuotes(material.id) + ": " + *refusal;
        }
    }
    return unless(!ids.empty(), "a level needs a material");
}

Refusal validateBlocks(const Level& level, const Piece& piece) {
    Refusal refusal;
    piece.blocks.forEachBlock([&](const Block& block) {
        if (!refusal) {
            refusal = validateBlock(block);
        }
        if (!refusal) {
            refusal = validateMaterial(level, block.material);
        }
    });
    return refusal;
}

Refusal validateBodies(const Level& level) {
    std::unordered_set<std::string_view> ids;
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        const std::string& id = level.body(index).id;
        if (!ids.insert(id).second) {
            return repeatedId(id);
        }
        const Refusal refusal = firstOf(
            {level.isPiece(index) ? validatePiece(level.pieces[index]) : validateMirror(level.mirror(index)),
             validateGear(level, index)});
        if (refusal) {
            return inQuotes(id) + ": " + *refusal;
        }
    }
    for (const auto& [piece, fixture] : fixturesOf(level)) {
        if (!ids.insert(fixture->id).second) {
            return repeatedId(fixture->id);
        }
    }
    return {};
}

Refusal validateChanges(const Level& level, const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        if (Refusal refusal = validateChange(level, change)) {
            return refusal;
        }
    }
    return {};
}

Refusal validateFixtures(const Level& level) {
    const std::vector<FixtureOnPiece> all = fixturesOf(level);
    std::unordered_map<FixtureHandle, const Fixture*> byHandle;
    for (const auto& [piece, fixture] : all) {
        byHandle[fixture->handle] = fixture;
    }
    for (const auto& [piece, fixture] : all) {
        const Plate* plate = fixture->plate();
        const Door* door = fixture->door();
        const Refusal refusal = firstOf(
            {validateFixturePlace(level.pieces[piece], *fixture),
             fixture->prop() != nullptr ? validateProp(level, *fixture->prop(), fixture->place.up)
                                        : Refusal(),
             plate != nullptr ? validateChanges(level, plate->then) : Refusal(),
             plate != nullptr && plate->release ? validateChanges(level, *plate->release) : Refusal(),
             door != nullptr && door->to ? validateDoorTarget(*fixture, byHandle[*door->to]) : Refusal()});
        if (refusal) {
            return inQuotes(fixture->id) + ": " + *refusal;
        }
    }
    return firstOf({validateCount(Counted::Fixtures, all.size()),
                    validateCount(Counted::Plates, platesOf(level).size())});
}

Refusal validateGearedMotion(const Level& level, BodyIndex body) {
    const std::optional<Slide>& slide = level.body(body).slide;
    return level.rotateOf(body) != nullptr || (slide && onlyAxisOf(slide->range))
               ? Refusal()
               : inQuotes(level.body(body).id) + " is geared, so it must rotate or slide on exactly one axis";
}

Refusal validateStages(const Level& level) {
    for (StageIndex index = 0; index < level.stages.size(); ++index) {
        const Stage& stage = level.stages[index];
        const Refusal refusal = firstOf({validateCell(stage.goal), validateChanges(level, stage.then),
                                         stage.on ? validateGoalCarrier(level, *stage.on) : Refusal()});
        if (refusal) {
            return "stage " + std::to_string(index + 1) + ": " + *refusal;
        }
    }
    return {};
}

Refusal validateIntents(const Level& level) {
    for (std::size_t index = 0; index < level.intents.size(); ++index) {
        if (const Refusal refusal = validateIntent(level, level.intents[index])) {
            return "intent " + std::to_string(index + 1) + ": " + *refusal;
        }
    }
    return validateCount(Counted::Intents, level.intents.size());
}

Refusal validateCellOf(const Piece& piece, Cell cell, const std::string& what) {
    const auto [x, y, z] = cell;
    return piece.blocks.isFilled(cell)
               ? Refusal()
               : what + " must be on a cell of its piece, and " + inQuotes(piece.id) + " has none at [" +
                     std::to_string(x) + ", " + std::to_string(y) + ", " + std::to_string(z) + "]";
}

Refusal validateDeedToFixture(const Deed& deed, const Fixture& fixture) {
    if (std::holds_alternative<PressPlate>(deed)) {
        return fixture.plate() != nullptr ? Refusal() : inQuotes(fixture.id) + " is not a plate";
    }
    return fixture.door() != nullptr ? Refusal() : inQuotes(fixture.id) + " is not a door";
}

Refusal validateDeedToBody(const Level& level, const Deed& deed, BodyIndex body) {
    const std::string id = inQuotes(level.body(body).id);
    if (std::holds_alternative<DragMover>(deed)) {
        return level.isMover(body) ? Refusal() : id + " neither slides nor rotates, so it cannot be dragged";
    }
    if (std::holds_alternative<RidePiece>(deed)) {
        return level.isPiece(body) ? Refusal() : id + " is a mirror, and only a piece can be ridden";
    }
    return level.isPiece(body) ? id + " is not a mirror" : Refusal();
}

} // namespace

Refusal validateCount(Counted what, std::size_t count) {
    static constexpr std::array<std::pair<std::size_t, const char*>, 10> limitOf{{
        {limits::cells, "filled cells"},
        {limits::pieces, "pieces"},
        {limits::mirrors, "mirrors"},
        {limits::stages, "stages"},
        {limits::materials, "materials"},
        {limits::fixtures, "fixtures"},
        {limits::plates, "plates"},
        {limits::intents, "intents"},
        {limits::types, "types"},
        {limits::prefabs, "prefabs"},
    }};
    const auto [limit, noun] = limitOf[static_cast<std::size_t>(what)];
    return count <= limit ? Refusal() : "the level is over the limit of " + grouped(limit) + " " + noun;
}

Refusal validateCoordinate(double coordinate) {
    return std::abs(coordinate) <= limits::coordinate
               ? Refusal()
               : "a coordinate is beyond the limit of ±" + grouped(limits::coordinate);
}

Refusal validateCell(Cell cell) {
    return validateCoordinate(std::max({std::fabs(cell.x), std::fabs(cell.y), std::fabs(cell.z)}));
}

Refusal validateId(const Level& level, std::string_view id, std::optional<Handle> renamed) {
    const std::optional<BodyIndex> owner = level.find(id);
    return (owner ? level.body(*owner).handle == renamed : !findFixture(level, id)) ? Refusal()
                                                                                    : repeatedId(id);
}

Refusal validateSlide(const Slide& slide) {
    return firstOf({unless(slide.range.contains({}), "a slide's range must include zero on each axis"),
                    validateCell(Cell{} + slide.range.min), validateCell(Cell{} + slide.range.max)});
}

Refusal validateRotate(const Rotate& rotate) {
    return unless(rotate.turns.contains(rotate.turn), "the opening turn is not among the allowed turns");
}

Refusal validateView(const TurningView& view) {
    return validateRotate({.turn = view.turn, .turns = view.turns});
}

Refusal validateBlock(const Block& block) {
    if (std::ranges::count(blockSizes, block.size) == 0) {
        return "a block's size must be 1, 2 or 4";
    }
    if (!block.unseen.empty() && block.form.isWedge()) {
        return "stairs, ramps and coves cannot have unseen sides";
    }
    if (!block.unseen.empty() && (block.size != 1 || !block.form.isCube())) {
        return "only a one-cell block without cuts can have unseen sides";
    }
    return validateCell(block.at);
}

Refusal validateFraming(const Framing& framing) {
    for (const double edge : {framing.left, framing.right, framing.bottom, framing.top}) {
        if (!std::isfinite(edge) || std::abs(edge) > limits::framingEdge) {
            return "an edge of the framing is beyond the limit of ±" + grouped(limits::framingEdge);
        }
    }
    return unless(framing.left < framing.right && framing.bottom < framing.top,
                  "the framing's left must be less than its right, and its bottom less than its top");
}

Refusal validateMist(const Mist& mist) {
    return firstOf({validateHeight(mist.top), validateHeight(mist.bottom),
                    unless(mist.bottom < mist.top, "the mist's bottom must be less than its top")});
}

Refusal validateWater(const Water& water) {
    return firstOf({validateHeight(water.height),
                    unless(isShare(water.reflection), "the water's reflection must be from 0 to 1")});
}

Refusal validateGlow(double glow) {
    return unless(isShare(glow), "a material's glow must be from 0 to 1");
}

Refusal validatePiece(const Piece& piece) {
    return firstOf({unless(!piece.slide || !piece.rotate, "a piece cannot both slide and rotate"),
                    validateBody(piece), piece.rotate ? validateRotate(*piece.rotate) : Refusal()});
}

Refusal validateMirror(const Mirror& mirror) {
    const auto [shorter, longer] = std::minmax(mirror.width, mirror.height);
    if (shorter < 1 || longer > limits::mirrorSide) {
        return "a mirror's width and height must be within the limit of 1 to " + grouped(limits::mirrorSide);
    }
    return firstOf({unless(mirror.facing != Axis::Y, "a mirror must face x or z"), validateBody(mirror)});
}

Refusal validateChange(const Level& level, const Change& change) {
    const std::optional<BodyIndex> subject = level.find(change.subject);
    if (!subject) {
        return "a change names no piece or mirror";
    }
    const std::string id = inQuotes(level.body(*subject).id);
    const Rotate* rotate = level.rotateOf(*subject);
    if (change.turn && rotate == nullptr) {
        return id + " does not rotate";
    }
    if (change.turn && !rotate->turns.contains(*change.turn)) {
        return "turn " + std::to_string(quartersOf(*change.turn)) + " is not allowed for " + id;
    }
    if (change.slide && !level.body(*subject).slide) {
        return id + " does not slide";
    }
    if (change.slide && !onlyAxisOf(change.slide->range) && isGeared(level, change.subject)) {
        return id + " is geared, so its range must stay on exactly one axis";
    }
    if (change.material && !level.isPiece(*subject)) {
        return id + " is a mirror, and has no material";
    }
    return firstOf({change.at ? validateCell(*change.at) : Refusal(),
                    change.slide ? validateSlide(*change.slide) : Refusal(),
                    change.material ? validateMaterial(level, *change.material) : Refusal()});
}

Refusal validateGear(const Level& level, BodyIndex body) {
    const std::optional<Gear>& gear = level.body(body).gear;
    if (!gear) {
        return {};
    }
    const std::optional<BodyIndex> leader = level.find(gear->with);
    if (!leader || *leader == body) {
        return leader ? "a mover cannot be geared with itself" : "a gear names no piece or mirror";
    }
    if (level.body(*leader).gear) {
        return inQuotes(level.body(*leader).id) +
               " has a gear itself; all the movers of a train must name the one that has none";
    }
    return firstOf({validateGearedMotion(level, body), validateGearedMotion(level, *leader)});
}

Refusal validateFixturePlace(const Piece& piece, const Fixture& fixture) {
    return validateCellOf(piece, fixture.place.cell, "a fixture");
}

Refusal validateProp(const Level& level, const Prop& prop, Side side) {
    return firstOf(
        {unless(axisOf(prop.toward) != axisOf(side),
                "a prop must point along the side that it sits on, not out of it or into it"),
         unless(prop.size >= 1 && prop.size <= limits::propSize, "a prop's size must be 1, 2 or 3"),
         validateMaterial(level, prop.material), validateMaterial(level, prop.accent)});
}

Refusal validateDoorTarget(const Fixture& door, const Fixture* target) {
    if (target == nullptr || target->handle == door.handle) {
        return target == nullptr ? "the door leads to no other" : "a door cannot lead to itself";
    }
    return target->door() != nullptr ? Refusal() : inQuotes(target->id) + " is not a door";
}

Refusal validateGoalCarrier(const Level& level, Handle carrier) {
    return unless(level.findPiece(carrier) != nullptr, "only a piece can carry a goal");
}

Refusal validateSeat(const Level& level, const Seat& seat) {
    const Piece* piece = level.findPiece(seat.piece);
    return piece != nullptr ? validateCellOf(*piece, seat.own.cell, "an end of a seam")
                            : "an end of a seam must be on a piece";
}

Refusal validateDeed(const Level& level, const Deed& deed) {
    if (const auto* seam = std::get_if<CrossSeam>(&deed)) {
        return firstOf({validateSeat(level, seam->one), validateSeat(level, seam->other)});
    }
    if (const FixtureHandle* named = fixtureNamedBy(deed)) {
        const std::optional<FixtureOnPiece> found = findFixture(level, *named);
        return found ? validateDeedToFixture(deed, *found->fixture) : "a step names no plate or door";
    }
    const std::optional<BodyIndex> body = level.find(*bodyNamedBy(deed));
    return body ? validateDeedToBody(level, deed, *body) : "a step names no piece or mirror";
}

Refusal validateIntent(const Level& level, const Intent& intent) {
    if (intent.steps.size() > limits::deedsPerIntent) {
        return "the intent is over the limit of " + grouped(limits::deedsPerIntent) + " steps";
    }
    for (const Intent::Step& step : intent.steps) {
        if (Refusal refusal = validateDeed(level, step.deed)) {
            return refusal;
        }
    }
    return unless(!intent.steps.empty(), "an intent needs at least one step");
}

Refusal validateFirstPerson(const Level& level) {
    const FirstPersonSettings settings = firstPersonSettingsOf(level);
    for (const FirstPersonSetting& setting : allFirstPersonSettings()) {
        const double value = settings.*setting.value;
        if (std::isnan(value) || value < setting.least || value > setting.most) {
            std::ostringstream phrase;
            phrase.imbue(std::locale::classic());
            phrase << setting.key << " must be from " << setting.least << " to " << setting.most;
            return phrase.str();
        }
    }
    return firstOf({unless(settings.crouchedHeight >= 2 * settings.radius,
                           "the crouched height must be at least twice the radius"),
                    unless(settings.standingHeight >= settings.crouchedHeight,
                           "the standing height must be at least the crouched one"),
                    unless(settings.eyeDrop < settings.crouchedHeight,
                           "the eye drop must be less than the crouched height")});
}

Refusal validateOutline(const Level& level) {
    return firstOf({
        validateCount(Counted::Cells, level.cellCount()),
        validateCount(Counted::Pieces, level.pieces.size()),
        validateCount(Counted::Mirrors, level.mirrors.size()),
        validateCount(Counted::Stages, level.stages.size()),
        validateCount(Counted::Materials, level.materials.size()),
        unless(std::isfinite(level.cellSize) && level.cellSize > 0, "the cell size must be above zero"),
        unless(level.intendedMoves.value_or(0) >= 0, "the intended moves cannot be negative"),
        level.start ? validateCell(*level.start) : Refusal(),
        level.framing ? validateFraming(*level.framing) : Refusal(),
        level.look.mist ? validateMist(*level.look.mist) : Refusal(),
        level.look.water ? validateWater(*level.look.water) : Refusal(),
        validateFirstPerson(level),
        validateMaterials(level),
        validateBodies(level),
        validateStages(level),
        validateFixtures(level),
        validateIntents(level),
        validateTypes(level.types),
        validatePrefabs(level.prefabs),
        level.rules.view ? validateView(*level.rules.view) : Refusal(),
    });
}

Refusal validateLevel(const Level& level) {
    if (Refusal refusal = validateOutline(level)) {
        return refusal;
    }
    for (const Piece& piece : level.pieces) {
        if (const Refusal refusal = validateBlocks(level, piece)) {
            return inQuotes(piece.id) + ": " + *refusal;
        }
    }
    return {};
}

} // namespace sightline
